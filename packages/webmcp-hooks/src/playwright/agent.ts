import type { Page } from 'playwright-core';
import { audit, type Finding } from '../audit/rules.js';
import { valueAt } from '../core/base/index.js';
import { toPlainData, type AvailableTool, type CallToolOptions } from '../core/host/available-tools.js';
import { watchList } from '../core/host/list-changes.js';
import { inputFor, parseResult } from '../core/host/quirks.js';
import { callInPage, countInPage, hostInPage, listInPage } from './in-page.js';
import { poll } from './waiting.js';

/** The launch flags that switch WebMCP on in Chromium. */
export const webMcpArgs: string[] = ['--enable-features=WebMCP'];

export interface AgentCallOptions extends CallToolOptions {
  /** How long to wait for the tool to appear. It does not limit the call itself. Default: 5,000. */
  timeoutMs?: number | undefined;
}

export interface AgentCall {
  name: string;
  input: unknown;
  /** A `failure` resolves with `isError`. A call is `rejected` if it throws, or if there is no such tool. */
  outcome: 'success' | 'failure' | 'rejected' | 'cancelled';
  /** Milliseconds, with any wait for the tool. */
  duration: number;
  /** What the call resolved with. */
  result?: unknown;
  /** Why it rejected. */
  error?: string;
}

export interface Agent {
  /** The tools on offer now, sorted by name. */
  tools: () => Promise<AvailableTool[]>;
  /** Waits for the tool, calls it through the browser, and resolves with its parsed result or failure. */
  call: <TResult = unknown>(name: string, input?: object, options?: AgentCallOptions) => Promise<TResult>;
  /** What `auditTools` finds in the page's tools, and whether their list has changed too often since `agentFor` or the last load. */
  audit: () => Promise<Finding[]>;
  /** Each finished call, oldest first. */
  trace: AgentCall[];
}

export class NoWebMcpError extends Error {}

const isNavigation = (error: unknown) =>
  /context was destroyed|find context with specified id|evaluated only in the context/i.test(String(error));

/** Runs a step that changes nothing, again if the page navigates under it. */
const acrossNavigation = <T>(step: () => Promise<T>): Promise<T> =>
  step().catch((error: unknown) => (isNavigation(error) ? acrossNavigation(step) : Promise.reject(error)));

const counting = new WeakSet<Page>();
const LIST = `(${String(listInPage)})()?.then((tools) => tools.map(${String(toPlainData)}))`;
const COUNT_CHANGES = `(${String(hostInPage)})().then(${String(watchList)}).then(${String(countInPage)})`;

/** Plays an agent on a Playwright page, through `document.modelContext`. It outlasts navigations. */
export function agentFor(page: Page): Agent {
  const trace: AgentCall[] = [];

  const list = () => acrossNavigation(() => page.evaluate<AvailableTool[] | undefined>(LIST));
  const countChanges = () =>
    acrossNavigation(() => page.evaluate<ReturnType<typeof countInPage>>(COUNT_CHANGES));
  // A page that has closed is reported by whatever uses it next.
  if (!counting.has(page)) page.addInitScript(COUNT_CHANGES).catch(() => {});
  counting.add(page);
  const counted = countChanges().catch(() => undefined);

  async function auditPage() {
    const [listed, before, now] = [await tools(), await counted, await countChanges()];
    return audit(listed, now.changes - (before?.load === now.load ? before.changes : 0));
  }

  async function tools() {
    const listed = await list();
    if (listed) return listed;
    throw new NoWebMcpError(
      `${page.url()} has no document.modelContext that can call tools. Launch Chromium with webMcpArgs (${webMcpArgs.join(' ')}), and open a page on HTTPS or localhost.`,
    );
  }

  /** Puts what a call needs into the page. The input goes as text, which keeps every key as it is. */
  async function prepare(input: object) {
    const host = await page.evaluateHandle(() => document.modelContext);
    const parsed = await page.evaluateHandle((json) => JSON.parse(json) as object, JSON.stringify(input));
    const sent = await host.evaluateHandle(inputFor, parsed);
    return { host, parsed, sent, controller: await page.evaluateHandle(() => new AbortController()) };
  }

  async function attempt(name: string, input: object, signal: AbortSignal | undefined) {
    if (signal?.aborted) throw signal.reason;
    if (!(await list())?.some((tool) => tool.name === name)) return null;
    const handles = await acrossNavigation(() => prepare(input));
    const cancel = () => void handles.controller.evaluate((controller) => controller.abort()).catch(() => {});
    signal?.addEventListener('abort', cancel);
    try {
      if (signal?.aborted) throw signal.reason;
      return await handles.controller.evaluate(callInPage, [name, handles.sent] as [string, object]);
    } catch (cause) {
      if (!isNavigation(cause)) throw cause;
      // Never sent again, because its handler may have run.
      const message = `The page navigated before the tool "${name}" answered. Return first, then leave the page.`;
      throw new Error(message, { cause });
    } finally {
      signal?.removeEventListener('abort', cancel);
      void Promise.allSettled(Object.values(handles).map((handle) => handle.dispose()));
    }
  }

  async function execute(name: string, input: object, { timeoutMs = 5000, signal }: AgentCallOptions) {
    const answer = await poll(() => attempt(name, input, signal), timeoutMs);
    if (signal?.aborted) throw signal.reason;
    if (!answer) {
      const names = (await tools()).map((tool) => tool.name).join(', ');
      throw new Error(
        `No tool named "${name}" appeared within ${timeoutMs} ms. ${names ? `The tools are: ${names}.` : 'The page offers none.'}`,
      );
    }
    if (!answer.rejection) return parseResult(answer.text);
    const { name: kind, message } = answer.rejection;
    throw Object.assign(new Error(`The call to "${name}" was rejected: ${message}`), { name: kind });
  }

  async function call<TResult>(name: string, input: object = {}, options: AgentCallOptions = {}) {
    const startedAt = performance.now();
    const record = (end: Pick<AgentCall, 'outcome' | 'result' | 'error'>) =>
      trace.push({ name, input, ...end, duration: Math.round(performance.now() - startedAt) });
    try {
      const result = await execute(name, input, options);
      record({ outcome: valueAt(result, ['isError']) ? 'failure' : 'success', result });
      return result as TResult;
    } catch (error) {
      record({ outcome: options.signal?.aborted ? 'cancelled' : 'rejected', error: String(error) });
      throw error;
    }
  }

  return { tools, call, audit: auditPage, trace };
}
