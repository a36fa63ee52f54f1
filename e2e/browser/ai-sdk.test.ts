import { afterAll, expect, test } from 'vitest';
import { browserForFile, serveFixture, toolNames } from './helpers';

const open = await browserForFile();
const site = await serveFixture('assistant.tsx');
afterAll(() => site.close());

async function openApp() {
  const page = await open();
  await page.clock.install();
  await page.goto(site.url);
  await expect.poll(() => toolNames(page)).toContain('slow');
  return {
    page,
    play: (...names) => page.evaluate((all) => window.play(all), names),
    ran: () => page.evaluate(() => window.ran),
  };
}

test("the model gets valid tools, none for debugging, the page's own over a frame's, images and a conflict's data", async () => {
  const { play, ran } = await openApp();
  const offered = (await play()).tools;
  const names = offered.map(({ name }) => name);
  expect(names).toEqual(['cart_get', 'cart_get_1', 'get_chart', 'long'.repeat(16), 'pay', 'rename', 'slow']);
  expect(offered[0].inputSchema).toEqual({ type: 'object', properties: { callTicket: expect.any(Object) } });

  const { outputs } = await play('cart_get', 'cart_get_1', 'get_chart', 'rename');
  expect([outputs, await ran()]).toMatchObject([
    [
      ...Array(2).fill({ type: 'json', value: { by: 'page' } }),
      {
        type: 'content',
        value: [{ type: 'file', mediaType: 'image/png', data: { data: expect.stringMatching(/^iVBOR/) } }],
      },
      { type: 'error-text', value: expect.stringContaining('"current":"Old"') },
    ],
    ['cart.get', 'cart_get'],
  ]);
});

test.each([
  ['approve', 'json', ['pay']],
  ['decline', 'error-text', []],
])('a consequential tool waits for the person to %s', async (answer, type, expected) => {
  const { page, play, ran } = await openApp();
  const playing = play('pay');
  await page.getByText(answer).waitFor();
  expect(await ran()).toEqual([]);
  await page.getByText(answer).click();
  expect([(await playing).outputs, await ran()]).toMatchObject([[{ type }], expected]);
});

test('a slow tool runs once, and the model hears only its result', async () => {
  const { page, play, ran } = await openApp();
  const playing = play('slow');
  await expect.poll(ran).toEqual(['slow']);
  await page.clock.fastForward(26_000);
  await page.clock.fastForward(5000);
  expect([(await playing).outputs, await ran()]).toEqual([[{ type: 'json', value: 'late' }], ['slow']]);
});
