import { afterAll, expect, test, vi } from 'vitest';
import { verifySearch } from 'webmcp-hooks/playwright';
import { launchChrome } from '../../scripts/chrome';
import { serveFixture } from './helpers';

const ROWS = ['a', 'b', 'c'].map((id) => ({ id, cost: `"secret" ${id}` }));
const api = (request, response) => {
  const found = new URL(request.url, 'http://localhost').searchParams.get('query') === 'café & 🦊';
  response.writeHead(request.headers.cookie === 'user=1' ? 200 : 401).end(JSON.stringify(found ? ROWS : []));
};
const site = await serveFixture('small-app.ts', {
  api,
  headers: { 'Content-Security-Policy': "default-src 'self'" },
});
const browser = await launchChrome();
afterAll(() => browser.close().finally(site.close));

// Each case loads a dozen pages. More of them at once only make each one slower.
vi.setConfig({ maxConcurrency: 3 });

/** With these faults most checks wait for the whole time limit. The others get a limit that a busy machine can meet. */
const NEVER_ANSWER = ['hangs', 'has another name'];

async function verify(fault, changes = {}, pages = browser.newContext()) {
  const page = await (await pages).newPage();
  await page.context().addCookies([{ name: 'user', value: '1', url: site.url }]);
  return verifySearch(page, {
    open: (each) => each.goto(`${site.url}/?${new URLSearchParams({ fault })}`),
    queries: ['café & 🦊', 'nothing'],
    async searchByForm(each, query) {
      await each.getByRole('searchbox').fill(query);
      await each.keyboard.press('Enter');
      return (await each.locator('output').textContent()).split(' ').filter(Boolean);
    },
    secrets: ['"secret"'],
    leave: (each) => each.getByRole('button').click(),
    expireSession: (each) => each.context().clearCookies(),
    timeoutMs: NEVER_ANSWER.includes(fault) ? 3000 : 10_000,
    ...changes,
  }).finally(() => page.context().close());
}

const withStatus = ({ checks }, status) => checks.filter((check) => check.status === status);
const ids = (checks) => checks.map(({ id }) => id);
const NEED_A_RESULT = ['same-results', 'invalid-input', 'secrets'];

test('a sound app passes every check, in a report of plain JSON', async () => {
  const report = await verify('none', {}, browser);
  expect(report).toStrictEqual(JSON.parse(JSON.stringify(report)));
  expect(report).toMatchObject({
    ok: true,
    browser: `chromium ${browser.version()}`,
    url: `${site.url}/?fault=none`,
  });
  expect(ids(withStatus(report, 'passed'))).toEqual([
    'discovery',
    'same-results',
    'invalid-input',
    'cancellation',
    'secrets',
    'teardown',
    'without-webmcp',
    'authorization',
  ]);
  expect(report.checks[3].trace).toMatchObject([{ name: 'search_catalog', outcome: 'cancelled' }]);
});

test.concurrent.for([
  ['is not described', ['discovery'], /no description/],
  ['lists no query', ['discovery'], /"query"/],
  ['has no hint', ['discovery'], /readOnlyHint/],
  ['is offered twice', ['discovery'], /2 tools/],
  ['sorts otherwise', ['same-results'], /\["c","b"\].*\["a","b","c"\]/],
  ['navigates', ['same-results'], /changed the address/],
  ['makes no request', ['same-results', 'authorization'], /gave \[\]/],
  ['takes a number', ['invalid-input'], /a number/],
  ['takes a long query', ['invalid-input'], /10,000/],
  ['takes an unknown key', ['invalid-input'], /unknown key/],
  ['drops the signal', ['cancellation'], /\/api.* went on/],
  ['leaks', ['secrets'], /secrets\[0\]/],
  ['stays', ['teardown'], /still listed/],
  ['needs the API', ['without-webmcp'], /threw TypeError/],
  ['form differs without the API', ['without-webmcp'], /\[\] without WebMCP/],
  ['hides a refusal', ['authorization'], /succeeded after/],
  ['refuses everything', NEED_A_RESULT, /failed: .*isError/],
  ['hangs', NEED_A_RESULT.toSpliced(2, 0, 'cancellation').concat('authorization'), /did not finish/],
  [
    'has another name',
    ['discovery', 'same-results', 'invalid-input', 'cancellation', 'secrets', 'teardown', 'authorization'],
    /The tools are: find/,
  ],
])('an app whose tool %s fails %j', async ([fault, failing, detail], context) => {
  const report = await verify(fault);
  const failed = withStatus(report, 'failed');
  context.expect([report.ok, ids(failed)]).toEqual([false, failing]);
  context.expect(failed[0].detail).toMatch(detail);
});

test('queries without a hit prove nothing, and a callback that throws fails its check', async () => {
  const leave = () => Promise.reject(new Error('No such button.'));
  expect(withStatus(await verify('none', { queries: ['nothing'], leave }), 'failed')).toMatchObject([
    { id: 'same-results', detail: expect.stringContaining('No query has hits') },
    { id: 'teardown', detail: 'No such button.' },
  ]);
});

test('a check that lacks its option, or a request to cancel, is skipped and says so', async () => {
  const none = { searchByForm: undefined, secrets: undefined, leave: undefined, expireSession: undefined };
  const report = await verify('makes no request', none);
  expect([report.ok, ...withStatus(report, 'skipped').map(({ detail }) => detail)]).toEqual([
    true,
    ...['searchByForm', 'no network request', 'secrets', 'leave', 'searchByForm', 'expireSession'].map(
      (part) => expect.stringContaining(part),
    ),
  ]);
});

test.concurrent.for([
  ['gives more rows than the form', 'passed', /agree on 3 ids/],
  ['pages by cursor', 'passed', /agree on 3 ids/],
  ['ignores its cursor', 'failed', /repeats the id "a"/],
  ['skips a row by offset', 'failed', /\["a","c"\]/],
])('for a tool that %s, same-results has %s', async ([kind, status, detail], context) => {
  const { checks } = await verify(kind, {
    secrets: undefined,
    leave: undefined,
    expireSession: undefined,
    queries: ['café & 🦊'],
  });
  context.expect(checks[1]).toMatchObject({ status, detail: expect.stringMatching(detail) });
});
