'use client';

import { useWebMcp } from 'webmcp-hooks';
import { useAnnounceArrival } from '../lib/arrival';
import type { Item } from '../lib/catalog';

export function ItemView({ id, title, href }: Item) {
  useWebMcp({
    name: 'get_item',
    description: 'Returns the item whose page is open.',
    annotations: { readOnlyHint: true },
    execute: () => ({ id, title }),
  });
  useAnnounceArrival(href);
  return <h1>{title}</h1>;
}
