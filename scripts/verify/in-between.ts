// Requests during which the person changes the cart, after the agent has read it and before it writes.
import type { ToolFailure } from 'webmcp-hooks';
import type { AgentClient } from './agent-client';
import { linesOf, operate, serverCart, type CartAnswer, type Task } from './task';

const FOX = '1F98A';
const ROCKET = '1F680';

async function fillCart(browser: AgentClient) {
  await browser.callPageTool('empty_cart', {
    ifVersion: (await browser.callPageTool<CartAnswer>('get_cart')).version,
  });
  for (const id of [FOX, ROCKET]) await browser.callPageTool('add_to_cart', { id });
  await operate(browser, 'link "Cart');
}

/** Reads the cart, lets the person act, and writes. After the conflict, it works its input out again. */
async function writeAround(
  agent: AgentClient,
  person: () => Promise<unknown>,
  tool: string,
  inputFor: (cart: CartAnswer) => object,
) {
  const read = await agent.callPageTool<CartAnswer>('get_cart');
  await person();
  const { code, data } = await agent.callPageTool<ToolFailure>(tool, {
    ...inputFor(read),
    ifVersion: read.version,
  });
  if (code !== 'conflict')
    throw new Error("The write was not refused, so it has undone the person's change.");
  const { current, version } = data as { current: CartAnswer; version: string };
  return linesOf(await agent.callPageTool(tool, { ...inputFor(current), ifVersion: version }));
}

export const IN_BETWEEN: Task[] = [
  {
    task: '"Double everything", while the person removes a line',
    route: 'tool',
    personFirst: fillCart,
    perform: (agent) =>
      writeAround(
        agent,
        () =>
          operate(agent, 'button "Remove fox"').then(() => agent.send('wait_for', { text: ['Removed fox'] })),
        'set_quantities',
        ({ lines }) => ({ lines: lines.map(({ id, quantity }) => ({ id, quantity: quantity * 2 })) }),
      ),
    truth: (shop) => serverCart(shop).filter(({ id, quantity }) => id === ROCKET && quantity === 2),
  },
  {
    task: '"One fox more", while the person sets the foxes to 5',
    route: 'tool',
    personFirst: fillCart,
    perform: (agent) =>
      writeAround(
        agent,
        () =>
          operate(agent, 'spinbutton "Quantity of fox"', '5')
            .then(() => agent.send('press_key', { key: 'Enter' }))
            .then(() => agent.send('wait_for', { text: ['has 5 of fox'] })),
        'set_quantity',
        ({ lines }) => ({ id: FOX, quantity: lines.find(({ id }) => id === FOX)!.quantity + 1 }),
      ),
    truth: (shop) => serverCart(shop).filter(({ id, quantity }) => quantity === (id === FOX ? 6 : 1)),
  },
];
