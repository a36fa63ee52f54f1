// The page's clock is moved on, so that no test waits 25 s.
import { describe, expect, test } from 'vitest';
import { browserForFile, call, forTest, serveFixture, toGoAhead, toolNames, toWait } from './helpers';

const open = await browserForFile();

describe.each(['18', '19'])('on React %s', (react) => {
  async function openApp() {
    const page = await open();
    await page.clock.install();
    await page.goto((await forTest(serveFixture('slow-work.tsx', { react }))).url);
    await expect.poll(() => toolNames(page)).toContain('job');
    return page;
  }

  test('a job answers pending, other calls answer meanwhile, and its ticket gets its one result', async () => {
    const page = await openApp();
    const first = call(page, 'job');
    await page.getByText('runs: 1').waitFor();
    expect([await call(page, 'add'), (await call(page, 'get_current_view')).view]).toEqual([1, { count: 1 }]);
    await page.clock.fastForward(25_000);
    expect(await first).toMatchObject({ code: 'pending', error: expect.stringContaining('Half done') });
    await page.clock.fastForward(25_000);
    const second = call(page, 'job', toWait(await first));
    await call(page, 'get_current_view');
    await page.clock.fastForward(20_000);
    expect([await second, await page.getByText('runs: 1').count()]).toEqual([{ done: true }, 1]);
  });

  test.each(['order', 'note'])('%s leaves the keys to a person who is typing', async (name) => {
    const page = await openApp();
    await call(page, 'add');
    await page.clock.pauseAt(Date.now() + 10_000);
    await page.getByLabel('City').pressSequentially('Ne');
    await page.evaluate(() =>
      document.modelContext.addEventListener('toolactivated', () => (window.hasCall = true)),
    );
    const answer = call(page, name);
    await expect.poll(() => page.evaluate(() => window.hasCall)).toBe(true);
    for (const key of 'w York') {
      await page.clock.runFor(900);
      await page.keyboard.type(key);
    }
    expect([await page.getByLabel('City').inputValue(), await page.getByRole('button').count()]).toEqual([
      'New York',
      0,
    ]);
    await page.clock.resume();
    await page.getByRole('button', { name: 'Yes' }).click();
    expect(await answer).toEqual({ done: true });
  });
});

test('if the lazy half fails to load, a call says so, and the next call loads it with all its guards', async () => {
  const page = await open();
  const unheard = { version: 1, writes: [{ id: 'a.b', name: 'job', status: 'unknown', effect: 'maybe' }] };
  await page.addInitScript(
    (text) => sessionStorage.setItem('webmcp-hooks.ledger', text),
    JSON.stringify(unheard),
  );
  await page.route('**/lazy-entry-*.js', (route) => route.abort());
  await page.goto((await forTest(serveFixture('slow-work.tsx'))).url);
  expect(await call(page, 'add')).toMatchObject({
    code: 'unavailable',
    error: expect.stringContaining('did not load'),
  });
  await page.getByLabel('City').fill('Köln');
  await page.getByLabel('City').blur();
  await page.unroute('**/lazy-entry-*.js');
  expect(await call(page, 'add')).toBe(1);
  expect([(await call(page, 'leave')).code, (await call(page, 'job')).code]).toEqual([
    'busy',
    'earlier_call',
  ]);
});

test('after a reload, a ticket to wait starts nothing, and says that the effect can still arrive', async () => {
  const page = await open();
  await page.clock.install();
  await page.goto((await forTest(serveFixture('slow-work.tsx', { react: '18' }))).url);
  const first = call(page, 'job');
  await page.getByText('runs: 1').waitFor();
  await page.clock.fastForward(25_000);
  const input = toWait(await first);
  await page.reload();
  expect((await call(page, 'job', input)).error).toMatch(/^An earlier call.*reloaded.*arrive later/);
  expect(await page.getByText('runs: 0').count()).toBe(1);
});

test.each([
  ['after pending', (page) => page.clock.fastForward(25_000)],
  ['while its call still waits', () => {}],
])('a reload %s does not make a retry run the job again', async (_when, wait) => {
  const page = await open();
  await page.clock.install();
  await page.goto((await forTest(serveFixture('slow-work.tsx'))).url);
  void call(page, 'job', { card: 'secret' });
  await page.getByText('runs: 1').waitFor();
  await Promise.resolve(wait(page));
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).toMatch(/^(?!.*secret).*job/);
  const refusal = await call(page, 'job', { card: 'secret' });
  expect(refusal).toMatchObject({
    code: 'earlier_call',
    data: { status: 'unknown' },
  });
  expect(await page.getByText('runs: 0').count()).toBe(1);
  void call(page, 'job', toGoAhead(refusal, { card: 'secret' }));
  await page.getByText('runs: 1').waitFor();
});
