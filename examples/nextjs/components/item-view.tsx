'use client';

import { lazy, Suspense } from 'react';
import { useAgentView, useArrival, useWebMcpSupported } from 'webmcp-hooks/page';
import type { Item } from '../lib/catalog';

const ItemTools = lazy(() => import('./item-tools'));

function Arrival({ href }: Item) {
  useArrival(href);
  return null;
}

export function ItemView(item: Item) {
  const supported = useWebMcpSupported();
  useAgentView('item', () => ({ id: item.id, title: item.title }));
  return (
    <>
      <h1>{item.title}</h1>
      {/* Both are in one boundary, so the page arrives only when its tools have loaded. */}
      <Suspense>
        {supported && <ItemTools {...item} />}
        <Arrival {...item} />
      </Suspense>
    </>
  );
}
