import { isDeepStrictEqual } from 'node:util';
import type { Shop } from '../../examples/shop/server';
import { requireWebMcp } from '../chrome';
import { connectAgentClient } from './agent-client';
import { writeRecord, type Run } from './record';
import { checkSearch } from './search-checks';
import { elementId, serverCart } from './task';
import { TASKS } from './tasks';

/** No ordinary request may take an agent more calls than this. */
const MAX_CALLS = 3;

/** Runs every task against the shop and writes the record. A mismatch or a failed check sets a failing exit code. */
export async function verify(shop: Shop, folder: string, tasks = TASKS): Promise<void> {
  const browser = await requireWebMcp();
  await using agent = await connectAgentClient();
  async function openHomePage() {
    await agent.send('navigate_page', { url: shop.url });
    return agent.send('wait_for', { text: ['registered: true'] });
  }
  await agent.send('click', { uid: elementId(await openHomePage(), 'button "Sign in"') });
  await agent.send('wait_for', { text: ['Sign out'] });

  const runs: Run[] = [];
  for (const each of tasks) {
    await openHomePage();
    await each.personFirst?.(agent);
    agent.takeTrace();
    const startingState = { personActedFirst: !!each.personFirst, user: 'member', cart: serverCart(shop) };
    const reported = await each.perform(agent).catch(String);
    const expected = each.truth(shop);
    const trace = agent.takeTrace();
    const calls = trace.filter(({ tool }) => tool === 'execute_webmcp_tool').length;
    // Every task ends with something to show, so two empty answers agree on nothing.
    const matches = isDeepStrictEqual(reported, expected) && !isDeepStrictEqual(expected, []);
    runs.push({
      task: each.task,
      route: each.route,
      startingState,
      trace,
      calls,
      outcome: { reported, expected, matches },
    });
  }

  const search = await checkSearch(shop);

  console.log(await writeRecord({ browser, client: agent.version, runs, search }, folder));
  console.log(`The full record is in ${folder}.`);
  const tasksPassed = runs.every(({ outcome, calls }) => outcome.matches && calls <= MAX_CALLS);
  if (!tasksPassed || search.checks.some(({ status }) => status !== 'passed')) process.exitCode = 1;
}
