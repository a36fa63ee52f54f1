'use client';

import { useAgentView } from 'webmcp-hooks/page';

export default function Login() {
  useAgentView('login', () => 'That item is for members. Ask the person to sign in.');
  return <h1>Sign in to see that item</h1>;
}
