import type { Shop } from '../../examples/shop/server';
import type { AgentClient } from './agent-client';

export interface Task {
  task: string;
  route: 'tool' | 'form';
  /** What the person does first. It goes through the client too, but its steps are not the agent's. */
  personFirst?(browser: AgentClient): Promise<unknown>;
  /** Does the task through the client, and returns what an agent would conclude. */
  perform(agent: AgentClient): Promise<unknown>;
  /** What is true, read from the server's memory and not through the page. */
  truth(shop: Shop): unknown;
}

export const memberOf = ({ state }: Shop) => [...state.sessions.values()].find((session) => session.member);

export function serverCart(shop: Shop) {
  return Array.from(memberOf(shop)?.quantities ?? [], ([{ id }, quantity]) => ({ id, quantity }));
}

export type CartAnswer = {
  lines: { id: string; title: string; quantity: number }[];
  totalCents: number;
  version: string;
};
export const linesOf = ({ lines }: CartAnswer) => lines.map(({ id, quantity }) => ({ id, quantity }));

/** The id by which the client knows an element, from a snapshot of the page. */
export function elementId(snapshot: string, element: string): string {
  const line = snapshot.split('\n').find((each) => each.includes(element));
  const id = line?.match(/uid=(\S+)/)?.[1];
  if (!id) throw new Error(`The page has no ${element}.`);
  return id;
}

/** Clicks an element, or fills it with a value, as the person would. */
export async function operate(browser: AgentClient, element: string, value?: string) {
  const uid = elementId(await browser.send('take_snapshot'), element);
  await (value === undefined ? browser.send('click', { uid }) : browser.send('fill', { uid, value }));
}

export const idsShown = (snapshot: string) =>
  Array.from(snapshot.matchAll(/\/stickers\/([\w-]+)/g), ([, id]) => id);

/** The client runs one command at a time, so the person's next approval is set up beforehand. */
export const approveSoon = (browser: AgentClient) =>
  browser.send('evaluate_script', {
    function: `() => {
      const looking = setInterval(() => {
        const button = document.querySelector('dialog.approval button:last-child');
        if (button) clearInterval(looking);
        button?.click();
      }, 50);
    }`,
  });
