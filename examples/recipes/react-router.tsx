import axios from 'axios';
import { useLoaderData, useLocation, useNavigate } from 'react-router';
import { useAgentView, useArrival, useNavigationTool } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

type Post = { id: number; title: string };
const byId = z.object({ id: z.int() });

/** Mount this in the layout, so that agents can use it on every page. */
export function OpenPostTool() {
  const navigate = useNavigate();
  useNavigationTool({
    name: 'open_post',
    description:
      'Opens the page of a post, where rename_post can change it. Answers with what is then shown.',
    inputSchema: byId,
    explainError,
    navigate,
    async to({ id }, { signal }) {
      // A wrong id fails here, so that the person stays where they are.
      await axios.get(`/api/posts/${id}`, { signal, validateStatus: (status) => status !== 404 });
      return `/posts/${id}`;
    },
  });
  return null;
}

export function PostPage() {
  const { id, title } = useLoaderData<Post>();
  useArrival(`/posts/${id}`);
  useAgentView('post', () => ({ id, title }));
  return <h1>Post {id}</h1>;
}

/** The route's ErrorBoundary. It announces the address that was asked for. */
export function ErrorPage() {
  useArrival(useLocation().pathname);
  useAgentView('error', () => 'This page could not be loaded. Try again later.');
  return <h1>This page could not be loaded</h1>;
}

/** Where a loader redirects to when the person is signed out. */
export function LoginPage() {
  useArrival('/login');
  useAgentView('login', () => 'The person must sign in first. Ask them to.');
  return <h1>Sign in</h1>;
}
