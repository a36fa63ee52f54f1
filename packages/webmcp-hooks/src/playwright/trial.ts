import type { Page } from 'playwright-core';
import { abridge } from '../core/base/index.js';
import { agentFor, NoWebMcpError, type AgentCall } from './agent.js';
import { poll, within } from './waiting.js';

export interface VerifySearchOptions {
  /** Loads the app as a signed-in user. It runs before each check, on one of two pages of a context. Required. */
  open(this: void, page: Page): unknown;
  /** Known queries, of which at least one has hits. Required. */
  queries: readonly string[];
  /** Searches with the app's own UI, and gives the ids that it shows, in order. Default: none, which skips two checks. */
  searchByForm?(this: void, page: Page, query: string): readonly string[] | Promise<readonly string[]>;
  /** The name of the tool. Default: `'search_catalog'`. */
  name?: string | undefined;
  /** The ids in a result. Default: the `id` of each of `result.results`. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the shape is the app's own
  idsOf?(this: void, result: any): readonly string[];
  /** Strings that no result may hold. Default: none, which skips that check. */
  secrets?: readonly string[] | undefined;
  /** Does what should withdraw the tool. Default: none, which skips that check. */
  leave?(this: void, page: Page): unknown;
  /** Ends the sign-in behind the page's back. Default: none, which skips that check. */
  expireSession?(this: void, page: Page): unknown;
  /** How long to wait for the tool to appear, answer, stop or go. Each of your callbacks gets six times that. Default: 5,000. */
  timeoutMs?: number | undefined;
}

const CALLBACK_FACTOR = 6;

export const quote = (value: unknown) => abridge(JSON.stringify(value) ?? String(value), 200);

export type Trial = ReturnType<typeof createTrial>;

/** What one check works with. No step of it can hang, and each throws what a developer needs to read. */
export function createTrial(page: Page, options: VerifySearchOptions) {
  const { name = 'search_catalog', timeoutMs = 5000 } = options;
  const agent = agentFor(page);
  const allTools = () => within(timeoutMs, 'Listing the tools', agent.tools());
  /** The tools of that name. A page without the API has none: it may be blank, or still load a polyfill. */
  const listed = () =>
    allTools().then(
      (tools) => tools.filter((tool) => tool.name === name),
      (error: unknown) => (error instanceof NoWebMcpError ? [] : Promise.reject(error)),
    );
  const run = <T>(what: string, step: T | Promise<T>) => within(timeoutMs * CALLBACK_FACTOR, what, step);

  async function send(input: object, signal?: AbortSignal): Promise<AgentCall> {
    const calling = agent.call(name, input, { timeoutMs: 0, signal }).catch(() => {});
    await within(timeoutMs, `The call with ${quote(input)}`, calling);
    return agent.trace.at(-1)!;
  }

  return {
    page,
    options,
    name,
    timeoutMs,
    trace: agent.trace,
    listed,
    run,
    send,

    /** Opens the app and waits for the tool. Gives every tool that has its name. */
    async openWithTool(this: void) {
      await run('open()', options.open(page));
      await poll(async () => (await listed()).length, timeoutMs);
      const tools = await listed();
      if (tools.length) return tools;
      const names = (await allTools()).map((tool) => tool.name).join(', ');
      throw new Error(`No tool named "${name}" appeared. The tools are: ${names || 'none'}.`);
    },

    async search(this: void, query: string, paging: object = {}): Promise<unknown> {
      const { outcome, result, error } = await send({ query, ...paging });
      if (outcome !== 'success')
        throw new Error(`The search for ${quote(query)} failed: ${error ?? quote(result)}`);
      return result;
    },

    idsOf(this: void, result: unknown): string[] {
      if (options.idsOf) return options.idsOf(result).map(String);
      const { results } = Object(result) as { results?: { id: unknown }[] };
      if (!Array.isArray(results))
        throw new Error(`The result has no "results": ${quote(result)}. Pass idsOf.`);
      return results.map(({ id }) => String(id));
    },

    async formIds(this: void, query: string, on: Page): Promise<string[]> {
      await run('open()', options.open(on));
      return (await run('searchByForm()', options.searchByForm!(on, query))).map(String);
    },
  };
}
