// What a shopper might ask an agent for. Each truth is worked out here, not by the server's own filters.
import type { SearchResult } from 'webmcp-hooks';
import type { Shop } from '../../examples/shop/server';
import type { AgentClient } from './agent-client';
import { approveSoon, idsShown, linesOf, serverCart, type CartAnswer, type Task } from './task';

type Found = SearchResult<{ id: string; title: string; priceCents: number; inStock: boolean; url: string }>;

const search = (agent: AgentClient, input: object) => agent.callPageTool<Found>('search_catalog', input);
const matches = ({ state }: Shop, query: string) => state.catalog.search(query, true);
const cheapestInStock = (shop: Shop, query: string) =>
  matches(shop, query)
    .filter(({ stock }) => stock)
    .toSorted((a, b) => a.priceCents - b.priceCents)[0];

const request = (task: string, perform: Task['perform'], truth: Task['truth']): Task => ({
  task,
  route: 'tool',
  perform,
  truth,
});

export const REQUESTS: Task[] = [
  request(
    'Find the cheapest cat sticker in stock, with its link',
    async (agent) => {
      const [row] = (
        await search(agent, { query: 'cat sticker', inStock: true, sort: 'price_asc', limit: 1 })
      ).results;
      return [row?.url, row?.priceCents];
    },
    (shop) => {
      const sticker = cheapestInStock(shop, 'cat');
      return [`${shop.url}/stickers/${sticker?.id}`, sticker?.priceCents];
    },
  ),
  request(
    'Count the flags that cost at most €2',
    async (agent) => (await search(agent, { query: 'flag', maxPriceCents: 200, limit: 1 })).total,
    (shop) => matches(shop, 'flag').filter(({ priceCents }) => priceCents <= 200).length,
  ),
  request(
    'Compare the prices of the fox and the unicorn, typed "unicron"',
    async (agent) => [
      (await search(agent, { query: 'fox', limit: 1 })).results[0]?.priceCents,
      (await search(agent, { query: 'unicron', limit: 1 })).results[0]?.priceCents,
    ],
    ({ state }) => ['1F98A', '1F984'].map((id) => state.catalog.find(id, true)?.priceCents),
  ),
  request(
    'List the first 40 flags',
    async (agent) => {
      const first = await search(agent, { query: 'flag' });
      const second = await search(agent, { query: 'flag', offset: first.nextOffset });
      return [...first.results, ...second.results].map(({ id }) => id);
    },
    (shop) =>
      matches(shop, 'flag')
        .slice(0, 40)
        .map(({ id }) => id),
  ),
  request(
    'Show the hearts in stock, dearest first',
    async (agent) => {
      await agent.callPageTool('show_results', { query: 'heart', inStock: true, sort: 'price_desc' });
      return idsShown(await agent.send('take_snapshot'));
    },
    (shop) =>
      matches(shop, 'heart')
        .filter(({ stock }) => stock)
        .toSorted((a, b) => b.priceCents - a.priceCents)
        .slice(0, 20)
        .map(({ id }) => id),
  ),
  request(
    'Keep only one piñata, and take the fox out',
    async (agent) => {
      const { lines, version } = await agent.callPageTool<CartAnswer>('get_cart');
      const idOf = (title: string) => lines.find((line) => line.title === title)?.id;
      const cart = await agent.callPageTool<CartAnswer>('set_quantity', {
        id: idOf('piñata'),
        quantity: 1,
        ifVersion: version,
      });
      return linesOf(
        await agent.callPageTool('set_quantity', { id: idOf('fox'), quantity: 0, ifVersion: cart.version }),
      );
    },
    (shop) => serverCart(shop).filter(({ id, quantity }) => id === '1FA85' && quantity === 1),
  ),
  request(
    'Buy the cart with three of the cheapest dog sticker',
    async (agent) => {
      const { results } = await search(agent, { query: 'dogs', inStock: true, sort: 'price_asc', limit: 1 });
      const cart = await agent.callPageTool<CartAnswer>('add_to_cart', { id: results[0]?.id, quantity: 3 });
      await approveSoon(agent);
      const { orderNumber } = await agent.callPageTool<{ orderNumber: number }>('checkout', {
        ifVersion: cart.version,
      });
      return [orderNumber, cart.totalCents, linesOf(cart).at(-1)];
    },
    (shop) => {
      const [order] = shop.state.orders;
      return [
        order?.number,
        order?.totalCents,
        { id: cheapestInStock(shop, 'dog')?.id, quantity: order?.lines.at(-1)?.quantity },
      ];
    },
  ),
];
