import { ViewPart } from 'webmcp-hooks/next';
import { setSignedIn } from '../../lib/actions';

export default function Login() {
  return (
    <form action={setSignedIn.bind(null, true)}>
      <ViewPart name="login" value="That is for members. Ask the person to sign in." />
      <h1>Sign in to go on</h1>
      <button>Sign in</button>
    </form>
  );
}
