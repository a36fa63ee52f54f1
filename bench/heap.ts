import type { Page } from 'playwright-core';

interface TraceEvent {
  args?: { usedHeapSizeBefore?: number };
}

/** How far the JavaScript heap grows during a step. It is at its largest just before a collection, or at the end. */
export async function peakHeapGrowth(page: Page, step: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser()!;
  const devtools = await page.context().newCDPSession(page);
  const used = async () => (await devtools.send('Runtime.getHeapUsage')).usedSize;
  await devtools.send('HeapProfiler.collectGarbage');
  const before = await used();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await step();
  const after = await used();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return Math.max(after, ...traceEvents.map(({ args }) => args?.usedHeapSizeBefore ?? 0)) - before;
}
