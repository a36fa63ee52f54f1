import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { afterAll, describe, expect, test } from 'vitest';
import { browserForFile, call, serveFixture } from './helpers';

const site = await serveFixture('mcp-b.tsx');
afterAll(() => site.close());

const FAILURE = { isError: true, code: 'failed', error: 'Odd numbers have no half.' };

describe.each([
  ['its own polyfill', false],
  ['the native API', true],
])('@mcp-b/global over %s', async (_base, webMcp) => {
  const open = await browserForFile({ webMcp });
  async function openApp() {
    const page = await open(site.url);
    await page.getByText('ready').waitFor();
    return page;
  }

  test.each(['halve', 'typed'])(
    'an MCP client gets a result, and a failure with its message, from %s',
    async (name) => {
      const page = await openApp();
      const send = (n) => page.evaluate((given) => window.callOverMcp(...given), [name, { n }]);
      expect(await send(4)).toMatchObject({ isError: false, structuredContent: { n: 2 } });
      expect(await send(3)).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(FAILURE.error) }],
      });
    },
  );

  test('the outputSchema that an MCP client sees admits a failure', async () => {
    const { outputSchema } = (await (await openApp()).evaluate(() => window.listOverMcp())).at(-1);
    const satisfies = new Ajv().compile(outputSchema);
    expect([{ n: 1 }, FAILURE, {}].map((value) => satisfies(value))).toEqual([true, true, false]);
  });

  test("the bridge refuses an MCP client's input before it could be repaired", async () => {
    const page = await openApp();
    const answer = await page.evaluate(() => window.callOverMcp('halve', { n: '4' }));
    expect(answer).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(/validation/i) }],
    });
  });

  test('an MCP client reads a ticket in the message, and collects the outcome with it', async () => {
    const page = await open(`${site.url}/?form`);
    await page.getByText('ready').waitFor();
    const send = (input) => page.evaluate((given) => window.callOverMcp('note', given), input);
    const [callTicket] = /wait:\w+\.\w+/.exec((await send({})).content[0].text);
    await page.evaluate(() => window.form.submit({ id: 7 }));
    expect((await send({ callTicket })).structuredContent).toEqual({ id: 7 });
  });

  test('an assistant in the page, and agentFor, can call', async () => {
    const page = await openApp();
    const send = (n) => page.evaluate((input) => window.assistant.call('halve', input), { n });
    expect([await send(4), await send(3), await call(page, 'halve', { n: 8 })]).toEqual([
      { n: 2 },
      FAILURE,
      { n: 4 },
    ]);
  });
});

// Its own polyfill registers no tools in a frame of another origin, so this needs the native API.
describe('@mcp-b/global in a frame of another origin', async () => {
  const open = await browserForFile();

  test("the outer page reaches the tools by default, and not with the manual's set-up", async () => {
    const page = await open(site.url.replace('127.0.0.1', 'localhost'));
    async function listInNewFrame() {
      await page.setContent(`<iframe src="${site.url}" allow="tools"></iframe>`);
      await page.frameLocator('iframe').getByText('ready').waitFor();
      return page.evaluate(() => window.listInFrame().catch(String));
    }
    expect(await listInNewFrame()).toEqual(['halve', 'typed']);
    const [, setUp] = /```js\n(\/\/ bridge-options[^`]+)/.exec(
      readFileSync('docs/browser-support.md', 'utf8'),
    );
    await page.addInitScript(setUp);
    expect(await listInNewFrame()).toContain('timed out');
    await page.goto(site.url);
    await page.getByText('ready').waitFor();
    expect((await page.evaluate(() => window.callOverMcp('halve', { n: 4 }))).isError).toBe(false);
  });
});
