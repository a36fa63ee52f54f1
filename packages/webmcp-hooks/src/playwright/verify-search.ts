import type { Page } from 'playwright-core';
import type { AgentCall } from './agent.js';
import { CHECKS, type Check } from './checks.js';
import { createTrial, type VerifySearchOptions } from './trial.js';

export interface SearchCheck {
  id: keyof typeof CHECKS;
  status: 'passed' | 'failed' | 'skipped';
  /** What was seen, what went wrong, or why the check did not run. */
  detail: string;
  trace: AgentCall[];
}

export interface SearchReport {
  /** Whether no check failed. */
  ok: boolean;
  /** The browser's name and version. */
  browser: string;
  /** Where `open` led. */
  url: string;
  checks: SearchCheck[];
}

async function runCheck(check: Check, page: Page, options: VerifySearchOptions) {
  const given = check.needs ? options[check.needs] : true;
  if (!given || (Array.isArray(given) && !given.length))
    return { status: 'skipped' as const, detail: `Pass ${check.needs} to run this check.`, trace: [] };
  const trial = createTrial(page, options);
  // A copy, because a call that hangs may still end later.
  const end = (status: SearchCheck['status'], detail: string) => ({
    status,
    detail,
    trace: [...trial.trace],
  });
  try {
    const seen = await check.run(trial);
    return typeof seen === 'string' ? end('passed', seen) : end('skipped', seen.skipped);
  } catch (error) {
    return end('failed', error instanceof Error ? error.message : String(error));
  }
}

/** Runs the checks that a search tool should pass before release, on any app. A fault in the app fails a check. */
export async function verifySearch(page: Page, options: VerifySearchOptions): Promise<SearchReport> {
  if (typeof options.open !== 'function' || !Array.isArray(options.queries) || !options.queries.length)
    throw new TypeError(
      'verifySearch() needs open(page), which loads the app, and queries, with at least one that has hits.',
    );
  const checks: SearchCheck[] = [];
  let url: string | undefined;
  for (const id of Object.keys(CHECKS) as SearchCheck['id'][]) {
    checks.push({ id, ...(await runCheck(CHECKS[id], page, options)) });
    url ??= page.url();
  }
  const browser = page.context().browser();
  return {
    ok: checks.every(({ status }) => status !== 'failed'),
    browser: browser ? `${browser.browserType().name()} ${browser.version()}` : 'unknown',
    url: url!,
    checks,
  };
}
