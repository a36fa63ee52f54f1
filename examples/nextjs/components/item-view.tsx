'use client';

import { useAgentView } from 'webmcp-hooks/page';
import type { Item } from '../lib/catalog';

export function ItemView({ id, title }: Item) {
  useAgentView('item', () => ({ id, title }));
  return <h1>{title}</h1>;
}
