// Requests that point at the screen. In each, the person does something that the agent has not seen.
import type { AgentClient } from './agent-client';
import { idsShown, linesOf, memberOf, operate, serverCart, type Task } from './task';

interface Shown {
  view: {
    results: { query: string; filters: object; sort?: string; items: { id: string }[] };
    deliveryAddress: object | null;
  };
}

const look = async (agent: AgentClient) => (await agent.callPageTool<Shown>('get_current_view')).view;

async function searchAndSort(browser: AgentClient, query: string, order: string) {
  await operate(browser, 'searchbox', query);
  await browser.send('press_key', { key: 'Enter' });
  await browser.send('wait_for', { text: ['Results for'] });
  await operate(browser, 'combobox "Order"', order);
  await operate(browser, 'button "Apply"');
  await browser.send('evaluate_script', {
    function: `async () => { while (document.body.textContent.includes('Not applied')) await new Promise(requestAnimationFrame); }`,
  });
}

export const ON_SCREEN: Task[] = [
  {
    task: 'After the person has searched and sorted: "add the second one"',
    route: 'tool',
    personFirst: (browser) => searchAndSort(browser, 'moon', 'Cheapest first'),
    async perform(agent) {
      const { results } = await look(agent);
      return linesOf(await agent.callPageTool('add_to_cart', { id: results.items[1]?.id }));
    },
    truth(shop) {
      const second = shop.state.catalog
        .search('moon', true)
        .toSorted((a, b) => a.priceCents - b.priceCents)[1];
      return serverCart(shop).filter(({ id }) => id === second?.id);
    },
  },
  {
    task: 'After the person has searched and sorted: "hide the sold-out ones"',
    route: 'tool',
    personFirst: (browser) => searchAndSort(browser, 'face', 'Dearest first'),
    async perform(agent) {
      const { query, filters, sort } = (await look(agent)).results;
      await agent.callPageTool('show_results', { query, ...filters, sort, inStock: true });
      return idsShown(await agent.send('take_snapshot'));
    },
    truth: ({ state }) =>
      state.catalog
        .search('face', true)
        .filter(({ stock }) => stock)
        .toSorted((a, b) => b.priceCents - a.priceCents)
        .slice(0, 20)
        .map(({ id }) => id),
  },
  {
    task: 'After the person has saved an address: "which address do you have for me?"',
    route: 'tool',
    async personFirst(browser) {
      await operate(browser, 'link "Cart');
      await operate(browser, 'button "Add an address"');
      for (const [label, text] of Object.entries({
        Name: 'Zoë',
        Street: 'Ring 2',
        Postcode: '50667',
        Town: 'Köln',
      }))
        await operate(browser, `textbox "${label}`, text);
      await browser.send('press_key', { key: 'Enter' });
      await browser.send('wait_for', { text: ['Delivery to'] });
    },
    perform: async (agent) => (await look(agent)).deliveryAddress,
    truth: (shop) => memberOf(shop)?.address,
  },
];
