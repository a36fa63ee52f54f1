import axios from 'axios';
import { useLoaderData, useLocation, useNavigate } from 'react-router';
import { readAgentView, useAgentView, useArrival, useWebMcp, waitForArrival } from 'webmcp-hooks';
import { z } from 'zod';
import { explainError } from './http-errors';

type Post = { id: number; title: string };
const byId = z.strictObject({ id: z.int() });

/** Mount this in the layout, which outlasts the navigation. */
export function OpenPostTool() {
  const navigate = useNavigate();
  useWebMcp({
    name: 'open_post',
    description:
      'Opens the page of a post, where rename_post can change it. Answers with what is then shown.',
    inputSchema: byId,
    explainError,
    async execute({ id }, { signal }) {
      // A wrong id fails here, so that the person stays where they are.
      await axios.get(`/api/posts/${id}`, { signal, validateStatus: (status) => status !== 404 });
      await navigate(`/posts/${id}`);
      // A loader may have redirected, so wait for the address that the router ended at.
      await waitForArrival(location.pathname, { signal });
    },
    result: readAgentView,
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
