import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChrome, requireWebMcp } from '../scripts/chrome';
import { serveModule } from '../scripts/site';
import { peakHeapGrowth } from './heap';
import { bundleImport, bundleLazyTools, bundlePageHooks } from './bundle-size';

const OURS = 'webmcp-hooks';
const IMPORTS: Record<string, [string, string]> = {
  [OURS]: ['useWebMcp', OURS],
  Rspress: ['useWebMcp', '@rspress/core/dist/runtime/hooks/useWebMcp.js'],
  'use-webmcp-tool': ['useWebMCP', 'use-webmcp-tool'],
  usewebmcp: ['useWebMCP', 'usewebmcp'],
};
const HOOKS = Object.keys(IMPORTS);
const ALL = [...HOOKS, 'no hook'];

type Samples = Record<string, number[]>;
const median = (values: number[] = []) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
/** Round by round, so that a slow moment of the machine weighs on both sides. */
const ratio = (samples: Samples, other: string) =>
  median(samples[OURS]?.map((time, round) => time / (samples[other]?.[round] ?? NaN)));
const row = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);

function table(...heading: string[]) {
  console.log();
  row(...heading);
  row(...heading.map(() => '---'));
}

console.log(`Chrome ${await requireWebMcp()}, ${cpus().length} × ${cpus()[0]?.model}`);
// Isolation gives `performance.now()` its finest steps.
const site = await serveModule(fileURLToPath(new URL('page.tsx', import.meta.url)), 'production', {
  headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
});
const on = await launchChrome();
const off = await launchChrome({ webMcp: false });

async function inPage<T>(browser: Browser, measure: (page: Page) => Promise<T>): Promise<T> {
  await using page = await browser.newPage();
  await page.goto(site.url);
  return await measure(page);
}

table('Commits', ...HOOKS);
for (const [label, browser, readState, moment] of [
  ['Extra on mount, state unread', on, false, 'onMount'],
  ['Extra on mount, state read', on, true, 'onMount'],
  ['Extra on mount, without WebMCP', off, true, 'onMount'],
  ['Per read', on, true, 'perCall'],
] as const) {
  const counts = [];
  for (const hook of HOOKS) {
    counts.push(
      (
        await inPage(browser, (page) =>
          page.evaluate(([name, read]) => window.bench.commits(name, read), [hook, readState] as const),
        )
      )[moment],
    );
  }
  row(label, ...counts);
}

table('Commits per write, with its own update', OURS);
for (const isAsync of [false, true]) {
  const commits = await inPage(on, (page) =>
    page.evaluate((each) => window.bench.writeCommits(each), isAsync),
  );
  row(isAsync ? 'Async handler' : 'Synchronous handler', commits);
}

table('What the page pays, ms', 'With the library', 'Without it');
for (const [label, name, ...workload] of [
  ['A key in a textarea of 2,000 characters', 'keystroke', 2000, 'textarea'],
  ['A key in a textarea of 200,000 characters', 'keystroke', 200_000, 'textarea'],
  ['A key in an editor of 2,000 characters', 'keystroke', 2000, 'editor'],
  ['A key in an editor of 200,000 characters', 'keystroke', 200_000, 'editor'],
  ['setValue on 50 fields', 'setValue', 50],
  ['setValue on 500 fields', 'setValue', 500],
  ['A write of 40 ms beside a ticking store', 'writeBesideStore'],
] as const) {
  const cells = [];
  for (const withLibrary of [true, false]) {
    const times = await inPage(on, (page) =>
      page.evaluate<number[]>(`bench.${name}(...${JSON.stringify([withLibrary, ...workload])})`),
    );
    cells.push(median(times).toFixed(2));
  }
  row(label, ...cells);
}

table('As the page grows, ms', 'Small', 'Large');
for (const [label, name, ...sizes] of [
  ['A write with basedOn, beside 0 and 20,000 other elements', 'writeInIsland', 0, 20_000],
  ['500 and 5,000 reads at once', 'parallelReads', 500, 5000],
] as const) {
  const cells = [];
  for (const size of sizes)
    cells.push(
      median(await inPage(on, (page) => page.evaluate<number[]>(`bench.${name}(${size})`))).toFixed(1),
    );
  row(label, ...cells);
}

table('Re-render, µs per tool', ...ALL, 'Against the faster of Rspress and use-webmcp-tool');
for (const [label, browser, ...workload] of [
  ['Schema hoisted', on, 'hoisted', ALL, 20, 150],
  ['Schema inline', on, 'inline', ALL, 20, 150],
  ['Schema inline, without WebMCP', off, 'inline', ALL, 20, 150],
  ['Zod schema hoisted', on, 'hoistedZod', [OURS, 'no hook'], 20, 150],
  ['Zod schema inline', on, 'inlineZod', [OURS, 'no hook'], 1, 30],
] satisfies [string, Browser, ...Parameters<Window['bench']['rerender']>][]) {
  const samples = await inPage(browser, (page) =>
    page.evaluate(
      (given) => window.bench.rerender(...given),
      workload as Parameters<Window['bench']['rerender']>,
    ),
  );
  const against = Math.max(ratio(samples, 'Rspress'), ratio(samples, 'use-webmcp-tool'));
  row(
    label,
    ...ALL.map((name) => (samples[name] ? median(samples[name]).toFixed(2) : '-')),
    against ? `${against.toFixed(2)}×` : '-',
  );
}

table('Re-render, µs per component', 'useAgentView', 'no hook', 'Extra commits on mount');
{
  const samples = await inPage(on, (page) =>
    page.evaluate(() => window.bench.rerender('hoisted', ['useAgentView', 'no hook'], 20, 150)),
  );
  const { onMount } = await inPage(off, (page) =>
    page.evaluate(() => window.bench.commits('useAgentView', true)),
  );
  row('One view', median(samples.useAgentView).toFixed(2), median(samples['no hook']).toFixed(2), onMount);
}

table('Against bare registerTool', OURS, 'bare', 'Ratio');
for (const [label, measure] of [
  ['Round trip with validation, µs', () => window.bench.roundTrip()],
  ['Mount 100 tools, ms', () => window.bench.mountTime(100, 40)],
  ['Mount 1,000 tools, ms', () => window.bench.mountTime(1000, 15)],
] as const) {
  const samples = await inPage(on, (page) => page.evaluate(measure));
  row(
    label,
    median(samples[OURS]).toFixed(1),
    median(samples.bare).toFixed(1),
    `${ratio(samples, 'bare').toFixed(2)}×`,
  );
}

table('Numeric strings repaired', 'ms for the call', 'µs for each');
for (const length of [1000, 10_000, 100_000]) {
  const ms = median(await inPage(on, (page) => page.evaluate((each) => window.bench.repair(each), length)));
  row(length, ms.toFixed(1), ((ms * 1000) / length).toFixed(2));
}

table('Tree of depth 30, ms for the call', 'Nodes, about', 'Valid', 'Repaired', 'Refused');
for (const [keyword, tagged] of [
  ['oneOf', true],
  ['anyOf', true],
  ['oneOf', false],
] as const) {
  for (const width of [1, 10, 100]) {
    const samples = await inPage(on, (page) =>
      page.evaluate((given) => window.bench.tree(...given), [keyword, tagged, width] as const),
    );
    const times = [samples.valid, samples.repaired, samples.refused].map((each) => median(each).toFixed(1));
    row(`${keyword}, ${tagged ? 'with a tag' : 'with no tag'}`, 30 * width, ...times);
  }
}

table('Lists of allowed values', 'Values', 'Items', 'ms for the call', 'Peak heap growth, MB');
for (const keyword of ['enum', 'oneOf'] as const) {
  for (const [isRight, allowed, sent] of [
    [true, 250, 1000],
    [true, 2500, 10_000],
    [false, 5000, 4900],
    [false, 50_000, 49_000],
  ] as const) {
    const [ms, bytes] = await inPage(on, async (page) => {
      const workload = [keyword, allowed, sent, isRight] as const;
      const call = await page.evaluateHandle((given) => window.bench.listCaller(...given), workload);
      const timeCall = () => call.evaluate((run) => run());
      const peak = await peakHeapGrowth(page, timeCall);
      const times = [];
      for (let round = 0; round < 5; round++) times.push(await timeCall());
      return [median(times), peak];
    });
    row(
      `${keyword}, ${isRight ? 'right' : 'wrong'} items`,
      allowed,
      sent,
      ms.toFixed(1),
      (bytes / 1e6).toFixed(1),
    );
  }
}

table('versionOf, MB of JSON', 'ms', 'ms for each MB');
for (const size of [1, 10]) {
  const { samples, characters } = await inPage(on, (page) =>
    page.evaluate((each) => window.bench.version(each), size),
  );
  row(
    (characters / 1e6).toFixed(1),
    median(samples).toFixed(1),
    ((median(samples) * 1e6) / characters).toFixed(1),
  );
}

table('Import', 'Gzipped bytes up front', 'Loaded later');
const imports = [
  ...Object.values(IMPORTS),
  ['useSearchCatalogTool', OURS],
  ['registerSearchTool', `${OURS}/core`],
] as const;
for (const [label, bundling] of [
  ['useWebMcpSupported, with lazy tools', bundleLazyTools()] as const,
  ['The three hooks of webmcp-hooks/page, with lazy tools', bundlePageHooks()] as const,
  ...imports.map(
    ([name, from]) => [`${name} of ${from.split('/dist')[0]}`, bundleImport(name, from)] as const,
  ),
]) {
  const chunks = await bundling;
  const upFront = chunks.reduce((sum, chunk) => sum + (chunk.upFront ? chunk.gzipped : 0), 0);
  const later = chunks
    .filter((chunk) => !chunk.upFront)
    .map(({ file, gzipped }) => `${file.replace(/-\w+\.js$/, '')} ${gzipped}`);
  row(label, upFront, later.join(', ') || '-');
}

table('Heap growth over 20,000 calls', 'MB');
for (const kind of ['reads', 'writes', 'unheard writes'] as const) {
  const growth = await inPage(on, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const call = await page.evaluateHandle((each) => window.bench.repeater(each), kind);
    async function heapAfter(calls: number) {
      await call.evaluate((run, times) => run(times), calls);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
      return usedSize + embedderHeapUsedSize;
    }
    const before = await heapAfter(500);
    return (await heapAfter(20_000)) - before;
  });
  row(kind, (growth / 1e6).toFixed(2));
}

await Promise.all([on.close(), off.close()]);
site.close();
