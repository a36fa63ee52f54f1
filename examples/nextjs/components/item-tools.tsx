import { useWebMcp } from 'webmcp-hooks';
import type { Item } from '../lib/catalog';

/** Stands for tools that exist on one page only. */
export default function ItemTools({ id, title }: Item) {
  useWebMcp({
    name: 'get_item',
    description: 'Returns the item whose page is open.',
    annotations: { readOnlyHint: true },
    execute: () => ({ id, title }),
  });
  return null;
}
