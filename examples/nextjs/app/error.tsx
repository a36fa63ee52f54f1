'use client';

import { usePathname } from 'next/navigation';
import { useAgentView, useArrival } from 'webmcp-hooks/page';

export default function ErrorPage() {
  // The address that was asked for, so that a navigation answers now and does not time out.
  useArrival(usePathname());
  useAgentView('error', () => 'This page could not be loaded. Try again later.');
  return <h1>This page could not be loaded</h1>;
}
