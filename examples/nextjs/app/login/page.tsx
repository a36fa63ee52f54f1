'use client';

import { useSearchParams } from 'next/navigation';
import { useAgentView, useArrival } from 'webmcp-hooks/page';

export default function Login() {
  // `router.push` does not tell where a redirect led, so this page answers for the one that was asked for.
  useArrival(useSearchParams().get('from'));
  useAgentView('login', () => 'That item is for members. Ask the person to sign in.');
  return <h1>Sign in to see that item</h1>;
}
