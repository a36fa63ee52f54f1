import Ajv from 'ajv';
import puppeteer from 'puppeteer-core';
import { afterAll, describe, expect, test } from 'vitest';
import { CASES } from '../../packages/webmcp-hooks/test/real-time-cases';
import { launchChrome } from '../../scripts/chrome';
import { firefoxPath } from '../../scripts/firefox';
import { serveFixture } from './helpers';

const site = await serveFixture('polyfilled.ts');
afterAll(() => site.close());

describe.each([
  ['Chromium without the flag', () => launchChrome({ webMcp: false })],
  // Playwright drives only its own build of Firefox.
  ['Firefox', () => puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath() })],
])('on the polyfill, in %s', async (_name, launch) => {
  const browser = await launch();
  afterAll(() => browser.close());
  const page = await browser.newPage();

  test('the outputSchema that it lists admits the failure that it delivers', async () => {
    await page.goto(site.url);
    const [schema, answer] = await page.evaluate('failTypedTool()');
    const satisfies = new Ajv().compile(schema);
    expect([answer.code, ...[answer, 1, 'text'].map((value) => satisfies(value))]).toEqual([
      'failed',
      true,
      true,
      false,
    ]);
  });

  test.each(Object.keys(CASES))('%s', async (title) => {
    await page.goto(site.url);
    expect(await page.evaluate('String(document.modelContext.registerTool)')).not.toContain('[native code]');
    expect(await page.evaluate(`runCase(${JSON.stringify(title)}, true)`)).toEqual(CASES[title].expected);
  });
});
