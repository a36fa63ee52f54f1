import { isDeepStrictEqual } from 'node:util';
import type { Shop } from '../../examples/shop/server';
import { requireWebMcp } from '../chrome';
import { connectAgentClient } from './agent-client';
import { writeRecord, type Run } from './record';
import { elementId, serverCart, TASKS } from './tasks';

/** Runs every task against the shop and writes the record. A mismatch sets a failing exit code. */
export async function verify(shop: Shop, folder: string): Promise<void> {
  const browser = await requireWebMcp();
  await using agent = await connectAgentClient();
  async function openHomePage() {
    await agent.send('navigate_page', { url: shop.url });
    return agent.send('wait_for', { text: ['registered: true'] });
  }
  await agent.send('click', { uid: elementId(await openHomePage(), 'button "Sign in"') });
  await agent.send('wait_for', { text: ['Sign out'] });

  const runs: Run[] = [];
  for (const each of TASKS) {
    await openHomePage();
    agent.takeTrace();
    const startingState = { page: '/', user: 'member', cart: serverCart(shop) };
    const reported = await each.perform(agent).catch(String);
    const expected = each.truth(shop);
    // Every task ends with something to show, so two empty answers agree on nothing.
    const matches = isDeepStrictEqual(reported, expected) && !isDeepStrictEqual(expected, []);
    runs.push({
      task: each.task,
      route: each.route,
      startingState,
      trace: agent.takeTrace(),
      outcome: { reported, expected, matches },
    });
  }

  console.log(await writeRecord({ browser, client: agent.version, runs }, folder));
  console.log(`The full record is in ${folder}.`);
  if (runs.some(({ outcome }) => !outcome.matches)) process.exitCode = 1;
}
