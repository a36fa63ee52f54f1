'use client';

import { useAgentView, useArrival } from 'webmcp-hooks/page';

export default function Login() {
  useArrival('/login');
  useAgentView('login', () => 'That item is for members. Ask the person to sign in.');
  return <h1>Sign in to see that item</h1>;
}
