import type { SearchResult, ToolFailure } from 'webmcp-hooks';
import type { Shop } from '../../examples/shop/server';
import { IN_BETWEEN } from './in-between';
import { ON_SCREEN } from './on-screen';
import { REQUESTS } from './requests';
import { RETRY } from './retry';
import { elementId, idsShown, linesOf, serverCart, type Task } from './task';

export const QUERIES = ['cat face', 'piñata', 'heart'];
const FOX = '1F98A';

function searchTasks(query: string): Task[] {
  const task = `Search for "${query}"`;
  const truth = ({ state }: Shop) => state.catalog.search(query, true, 20).map(({ id }) => id);
  return [
    {
      task,
      truth,
      route: 'tool',
      async perform(agent) {
        await agent.send('list_webmcp_tools');
        const { results } = await agent.callPageTool<SearchResult>('search_catalog', { query });
        return results.map(({ id }) => id);
      },
    },
    {
      task,
      truth,
      route: 'form',
      async perform(agent) {
        await agent.send('fill', {
          uid: elementId(await agent.send('take_snapshot'), 'searchbox'),
          value: query,
        });
        await agent.send('press_key', { key: 'Enter' });
        return idsShown(await agent.send('wait_for', { text: ['Results for'] }));
      },
    },
  ];
}

export const TASKS: Task[] = [
  {
    task: 'Discover the tools',
    route: 'tool',
    async perform(agent) {
      const listing = await agent.send('list_webmcp_tools');
      return Array.from(listing.matchAll(/^name="(\w+)"/gm), ([, name = '']) => name).toSorted();
    },
    truth: () => [
      'add_to_cart',
      'checkout',
      'empty_cart',
      'get_cart',
      'get_current_view',
      'get_orders',
      'open_item',
      'open_page',
      'remove_delivery_address',
      'search_catalog',
      'set_delivery_address',
      'set_quantities',
      'set_quantity',
      'show_results',
    ],
  },
  ...QUERIES.flatMap(searchTasks),
  {
    task: 'Correct a refused call from its message',
    route: 'tool',
    async perform(agent) {
      const { error } = await agent.callPageTool<ToolFailure>('add_to_cart', { id: FOX, quantity: -3 });
      const [, field, least] = /(\w+): Too small.*>=(\d+)/.exec(error) ?? [];
      if (!field) throw new Error(`The refusal names no field and bound: ${error}`);
      return linesOf(await agent.callPageTool('add_to_cart', { id: FOX, [field]: Number(least) }));
    },
    truth: serverCart,
  },
  {
    task: 'Add two of a search result to the cart',
    route: 'tool',
    async perform(agent) {
      const { results } = await agent.callPageTool<SearchResult>('search_catalog', { query: 'piñata' });
      return linesOf(await agent.callPageTool('add_to_cart', { id: results[0]?.id, quantity: 2 }));
    },
    truth: serverCart,
  },
  {
    task: 'Read the cart',
    route: 'tool',
    perform: async (agent) => linesOf(await agent.callPageTool('get_cart')),
    truth: serverCart,
  },
  ...REQUESTS,
  ...ON_SCREEN,
  ...IN_BETWEEN,
  RETRY,
];
