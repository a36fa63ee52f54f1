import type { Page, Request, Route } from 'playwright-core';
import { valueAt } from '../core/base/index.js';
import type { SearchResult } from '../core/search/options.js';
import { removeWebMcp } from './in-page.js';
import { quote, type Trial, type VerifySearchOptions } from './trial.js';
import { poll, within } from './waiting.js';

/** Holds back the request of a search, cancels the call, and sees whether the page gives the request up. */
async function checkCancellation({ page, options, timeoutMs, openWithTool, send }: Trial) {
  await openWithTool();
  const query = options.queries[0]!;
  const held: Route[] = [];
  const failed = new Set<Request>();
  const onFailed = (request: Request) => void failed.add(request);
  const hold = (route: Route) =>
    ['fetch', 'xhr'].includes(route.request().resourceType()) ? void held.push(route) : route.fallback();
  page.on('requestfailed', onFailed);
  await page.route('**', hold);

  const caller = new AbortController();
  let answered = false;
  const calling = send({ query }, caller.signal).finally(() => (answered = true));
  calling.catch(() => {});
  // The page may make requests of its own meanwhile. The search's is the one that carries the query.
  const withQuery = () => held.filter((route) => carries(route.request(), query));
  try {
    await poll(() => answered || withQuery().length, timeoutMs / 2);
    if (answered || !held.length) {
      await calling;
      return { skipped: 'The call waited for no network request, so there was none to cancel.' };
    }
    const requests = (withQuery().length ? withQuery() : held).map((route) => route.request());
    caller.abort();
    await calling;
    if (!(await poll(() => requests.some((request) => failed.has(request)), timeoutMs)))
      throw new Error(
        `The request to ${requests[0]!.url()} went on after the call was cancelled. Pass the signal to fetch.`,
      );
    return 'The request was aborted with the call.';
  } finally {
    page.off('requestfailed', onFailed);
    const releasing = Promise.allSettled(held.map((route) => route.fallback()));
    const unrouting = releasing.then(() => page.unroute('**', hold));
    await within(timeoutMs, 'Releasing the requests', unrouting);
  }
}

function carries(request: Request, query: string): boolean {
  const spellings = [query, encodeURIComponent(query), String(new URLSearchParams({ '': query })).slice(1)];
  const sent = `${request.url().replace(/^.*?\/\/[^/]*/, '')} ${request.postData()}`;
  return spellings.some((spelling) => sent.includes(spelling));
}

export interface Check {
  /** The option without which it is skipped. */
  needs?: keyof VerifySearchOptions;
  /** Gives what it saw, or why it could see nothing. It throws to fail. */
  run(trial: Trial): Promise<string | { skipped: string }>;
}

/** A navigation that a call began shows in the address a moment after its answer. */
const NAVIGATION_MS = 200;
const MAX_PAGES = 5;

async function discovery({ openWithTool, name }: Trial) {
  const tools = await openWithTool();
  const { description, inputSchema, annotations } = tools[0]!;
  const faults = [
    tools.length > 1 && `${tools.length} tools are named "${name}". Offer it from one frame.`,
    !description.trim() && 'It has no description.',
    !valueAt(inputSchema, ['properties', 'query']) && 'Its inputSchema has no "query" property.',
    !annotations?.readOnlyHint && 'It lacks the readOnlyHint annotation.',
  ].filter(Boolean);
  if (faults.length) throw new Error(faults.join(' '));
  return `One "${name}", with a description, a query and readOnlyHint.`;
}

/** The ids of the first pages, as an agent gets them by following `nextOffset` or `nextCursor`. */
async function followPages({ search, idsOf }: Trial, query: string): Promise<string[]> {
  const ids: string[] = [];
  let paging: object | undefined = {};
  for (let count = 0; paging && count < MAX_PAGES; count++) {
    const result = await search(query, paging);
    const onPage = idsOf(result);
    const repeated = onPage.find((id) => ids.includes(id));
    if (repeated !== undefined)
      throw new Error(
        `For ${quote(query)} the page at ${quote(paging)} repeats the id ${quote(repeated)}. Pass the offset or the cursor on to the service.`,
      );
    ids.push(...onPage);
    const { nextOffset: offset, nextCursor: cursor } = Object(result) as Partial<SearchResult>;
    paging = cursor ? { cursor } : offset === undefined ? undefined : { offset };
  }
  return ids;
}

async function sameResults(trial: Trial) {
  const { page, options, openWithTool, formIds } = trial;
  let hits = 0;
  for (const query of options.queries) {
    await openWithTool();
    const address = page.url();
    const byTool = await followPages(trial, query);
    if (await poll(() => page.url() !== address, NAVIGATION_MS))
      throw new Error(`The search for ${quote(query)} changed the address to ${page.url()}.`);
    const byForm = await formIds(query, page);
    // Either may show more rows at a time than the other.
    const shared = byTool.slice(0, byForm.length);
    if (shared.some((id, index) => id !== byForm[index]) || !byTool.length !== !byForm.length)
      throw new Error(`For ${quote(query)} the tool gave ${quote(byTool)}, and the form ${quote(byForm)}.`);
    hits += shared.length;
  }
  if (!hits) throw new Error('No query has hits, so nothing was compared. Add one that has to queries.');
  return `The tool and the form agree on ${hits} ids.`;
}

async function invalidInput({ options, openWithTool, search, send }: Trial) {
  await openWithTool();
  // A tool that refuses everything must not pass.
  await search(options.queries[0]!);
  const inputs = {
    'a query that is a number': { query: 42 },
    'a query of 10,000 characters': { query: 'a'.repeat(10_000) },
    'an unknown key': { query: options.queries[0], unknownKey: true },
  };
  const accepted = [];
  for (const [what, input] of Object.entries(inputs))
    if ((await send(input)).outcome === 'success') accepted.push(what);
  if (accepted.length)
    throw new Error(`The tool accepted ${accepted.join(', and ')}. Check input before searching.`);
  return 'A number, 10,000 characters and an unknown key were each refused.';
}

async function secrets({ options, openWithTool, search }: Trial) {
  await openWithTool();
  for (const query of options.queries) {
    // The tool may repeat its query, which is no leak.
    const text = JSON.stringify(await search(query), (key, value: unknown) =>
      key === 'query' && value === query ? '' : value,
    );
    const leak = options.secrets!.findIndex((secret) => text.includes(JSON.stringify(secret).slice(1, -1)));
    if (leak >= 0) throw new Error(`The result for ${quote(query)} holds secrets[${leak}].`);
  }
  return 'No result holds a secret.';
}

async function teardown({ page, options, name, timeoutMs, openWithTool, run, listed }: Trial) {
  await openWithTool();
  await run('leave()', options.leave!(page));
  const isGone = async () => !(await listed()).length;
  if (!(await poll(isGone, timeoutMs)))
    throw new Error(`"${name}" is still listed ${timeoutMs} ms after leave().`);
  return 'The tool was withdrawn.';
}

/** A second page with the same cookies. After `browser.newPage()`, only the page itself may open one. */
async function openBeside(page: Page): Promise<Page> {
  try {
    return await page.context().newPage();
  } catch {
    const opening = page.evaluate(() => void window.open('about:blank', '_blank', 'noopener'));
    return (await Promise.all([page.context().waitForEvent('page'), opening]))[0];
  }
}

async function withoutWebMcp({ page, options, run, formIds }: Trial) {
  const bare = await run('Opening a second page', openBeside(page));
  const errors: Error[] = [];
  bare.on('pageerror', (error) => errors.push(error));
  try {
    await bare.addInitScript(removeWebMcp);
    for (const query of options.queries) {
      const usual = await formIds(query, page);
      const without = await formIds(query, bare).catch((error: unknown) => {
        if (!errors.length) throw error;
      });
      if (errors.length) throw new Error(`Without WebMCP the page threw ${String(errors[0])}`);
      if (JSON.stringify(without) !== JSON.stringify(usual))
        throw new Error(
          `For ${quote(query)} the form gave ${quote(usual)}, but ${quote(without)} without WebMCP.`,
        );
    }
  } finally {
    await bare.close();
  }
  return 'The form gives the same ids, and the page throws nothing.';
}

async function authorization({ page, options, openWithTool, run, send }: Trial) {
  await openWithTool();
  await run('expireSession()', options.expireSession!(page));
  for (const query of options.queries) {
    if ((await send({ query })).outcome === 'success')
      throw new Error(
        `The search for ${quote(query)} succeeded after expireSession(). Have the server refuse it.`,
      );
  }
  return 'No search succeeds once the session has expired.';
}

/** In the order in which they run. The last one leaves the user signed out. */
export const CHECKS = {
  discovery: { run: discovery },
  'same-results': { run: sameResults, needs: 'searchByForm' },
  'invalid-input': { run: invalidInput },
  cancellation: { run: checkCancellation },
  secrets: { run: secrets, needs: 'secrets' },
  teardown: { run: teardown, needs: 'leave' },
  'without-webmcp': { run: withoutWebMcp, needs: 'searchByForm' },
  authorization: { run: authorization, needs: 'expireSession' },
} satisfies Record<string, Check>;
