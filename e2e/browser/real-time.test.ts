import { afterAll, describe, expect, test } from 'vitest';
import { CASES } from '../../packages/webmcp-hooks/test/real-time-cases';
import { browserForFile, callAll, serveFixture } from './helpers';

const open = await browserForFile();
const { browser } = open;

describe.each(['18', '19'])('React %s', (react) => {
  describe.each(['development', 'production'])('in %s', async (mode) => {
    const site = await serveFixture('real-time.ts', { react, mode });
    // Each case leaves nothing behind, so they share a page.
    const page = await browser.newPage();
    await page.goto(site.url);
    afterAll(() => page.close().finally(site.close));

    test.each(Object.keys(CASES))('%s', async (title) => {
      expect(await page.evaluate(() => window.reactVersion.split('.')[0])).toBe(react);
      expect(await page.evaluate((each) => window.runCase(each, true), title)).toEqual(CASES[title].expected);
    });
  });

  test('a double click approves one of two orders, and the other shows afterwards', async ({
    onTestFinished,
  }) => {
    const site = await serveFixture('hooks.tsx', { react });
    onTestFinished(() => site.close());
    const page = await open(site.url);
    await page.evaluate(async () => {
      await window.mount(function Checkout() {
        const { confirm, request } = window.hooks.useToolConfirmation();
        window.hooks.useWebMcp({
          name: 'order',
          description: 'Orders.',
          confirm,
          execute: ({ cart }) => ({ cart }),
        });
        return (
          request &&
          window.React.createElement('button', { onClick: request.approve }, `Approve ${request.input.cart}`)
        );
      });
    });
    const answers = callAll(page, 'order', [{ cart: 1 }, { cart: 2 }]);
    await page.getByText('Approve 1').dblclick({ delay: 30 });
    await page.getByText('Approve 2').click();
    expect(await answers).toEqual([{ cart: 1 }, { cart: 2 }]);
  });
});
