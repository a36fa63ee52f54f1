import { build } from 'esbuild';
import * as React from 'react';
import { afterAll, expect, test } from 'vitest';
import { serveFolder } from '../../scripts/site';
import { browserForFile, call, callAll, expectText, forTest, serveFixture, toolNames } from './helpers';

const open = await browserForFile();
const site = await serveFixture('hooks.tsx');
afterAll(() => site.close());

test('Strict Mode is silent, and a duplicate takes the name when its owner leaves', async () => {
  const page = await open(site.url);
  const mountTool = (id) =>
    page.evaluate(async (answer) => {
      window[answer] = await window.mount(function Tool() {
        const { registered, error } = window.hooks.useWebMcp({
          name: 'who',
          description: 'Who.',
          execute: () => [answer],
        });
        return `${answer} ${registered} ${error?.name}.`;
      });
    }, id);
  await mountTool('first');
  await expectText(page.locator('body'), 'first true undefined.');
  expect(page.logs).toEqual([]);
  await mountTool('second');
  await expectText(page.locator('body'), 'second false InvalidStateError.');
  expect(await call(page, 'who')).toEqual(['first']);
  await page.evaluate(() => window.first.unmount());
  await expectText(page.locator('body'), 'second true undefined.');
  expect(await call(page, 'who')).toEqual(['second']);
  expect(page.logs).toHaveLength(1);
});

test('a deadline counts the wait for the lazy half, and the handler then does not run', async () => {
  const page = await open(site.url);
  const requested = new Promise((resolve) => void page.route('**/lazy-entry-*.js', resolve));
  await page.evaluate(async () => {
    await window.mount(function Tool() {
      window.hooks.useWebMcp({
        name: 'quick',
        description: 'Quick.',
        inputSchema: {},
        timeoutMs: 10,
        execute: () => 1,
      });
    });
    document.modelContext.addEventListener('toolactivated', () =>
      setTimeout(() => (window.overdue = true), 50),
    );
  });
  const answer = call(page, 'quick');
  await page.waitForFunction(() => window.overdue);
  await (await requested).continue();
  expect(await answer).toMatchObject({ code: 'timeout', error: expect.stringContaining('It did not run') });
});

test('a Symbol result fails the call and leaves the tab alive', async () => {
  const page = await open(site.url);
  await page.evaluate(() =>
    window
      .mount(function Tool() {
        window.hooks.useWebMcp({
          name: 'bad',
          description: 'Bad.',
          annotations: { readOnlyHint: true },
          execute: () => Symbol('s'),
        });
      })
      .then(() => {}),
  );
  expect(await call(page, 'bad')).toMatchObject({ isError: true, code: 'failed' });
  expect(await toolNames(page)).toEqual(['bad']);
});

test('serial transitions lose nothing and need no frame or timer, as in a hidden tab', async () => {
  const page = await open(site.url);
  await page.evaluate(async () => {
    await window.mount(function Counter() {
      const [count, setCount] = window.React.useState(0);
      window.hooks.useWebMcp({
        name: 'count',
        description: 'Counts.',
        async execute() {
          window.React.startTransition(() => setCount(count + 1));
          await fetch('/');
        },
      });
      return count;
    });
    window.requestAnimationFrame = window.setTimeout = () => 0;
  });
  await callAll(page, 'count', Array(40).fill({}));
  expect(await page.evaluate(() => document.body.textContent)).toBe('40');
});

test('500 tools at once cause a handful of listings, and can be called from the page', async () => {
  const page = await open(site.url);
  await page.evaluate(async () => {
    const host = document.modelContext;
    const getTools = host.getTools.bind(host);
    window.listings = 0;
    host.getTools = (options) => (window.listings++, getTools(options));
    await window.mount(function Assistant() {
      window.assistant = window.hooks.useAvailableTools();
      return `${window.assistant.tools.length} tools`;
    });
    await window.mount(function Tools() {
      window.hooks.useWebMcpTools(
        Array.from({ length: 500 }, (_, index) => ({
          name: `t${index}`,
          description: 'One.',
          execute: () => ({ index }),
        })),
      );
    });
  });
  await expectText(page.locator('body'), '500 tools');
  expect(await page.evaluate(() => window.assistant.call('t7'))).toEqual({ index: 7 });
  expect(await page.evaluate(() => window.listings)).toBeLessThan(20);
});

test('the fake goes over the native API, and comes off again', async () => {
  const page = await open(site.url);
  const seen = await page.evaluate(async () => {
    const { installModelContext } = await window.loadFake();
    const native = document.modelContext;
    const { uninstall } = installModelContext();
    const during = document.modelContext === native;
    uninstall();
    return [during, document.modelContext === native];
  });
  expect(seen).toEqual([false, true]);
});

async function buildReactModule() {
  const names = Object.keys(React).filter((name) => /^(use[A-Z]|startTransition|createElement)/.test(name));
  const contents = `export { ${names.join()} } from 'react'; export { createRoot } from 'react-dom/client';`;
  const options = { stdin: { contents, resolveDir: 'e2e' }, bundle: true, format: 'esm', write: false };
  return (await build(options)).outputFiles[0].text;
}

test('with no bundler to define process, a refusal is logged and nothing throws', async () => {
  const built = await forTest(serveFolder('packages/webmcp-hooks/dist'));
  const page = await open(`${built.url}/core/index.js`);
  // React comes from a bundle. The library is loaded as it is published.
  const react = await buildReactModule();
  await page.route('**/react.js', (route) => route.fulfill({ contentType: 'text/javascript', body: react }));
  await page.addScriptTag({ type: 'importmap', content: '{ "imports": { "react": "/react.js" } }' });
  await page.evaluate(`Promise.all([import('react'), import('/index.js')]).then(([React, { useWebMcp }]) => {
    const Tool = () => useWebMcp({ name: 'a b', description: 'Bad.', execute() {} }).error?.name;
    React.createRoot(document.querySelector('pre')).render(React.createElement(Tool));
  })`);
  await page.getByText('InvalidStateError').waitFor();
  expect(page.logs.filter((line) => !line.includes('404'))).toEqual([
    expect.stringContaining('Invalid tool name'),
  ]);
});
