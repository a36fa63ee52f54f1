import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished } from 'vitest';
import { agentFor } from 'webmcp-hooks/playwright';
import { startShop } from '../../examples/shop/server';
import { launchChrome } from '../../scripts/chrome';
import { serveModule } from '../../scripts/site';

export const POLYFILL = 'e2e/node_modules/@w3c/webmcp-polyfill/dist/polyfill.js';

/** A browser for the whole file. The result opens a page, in a profile of its own, for one test. */
export async function browserForFile(options) {
  const browser = await launchChrome(options);
  afterAll(() => browser.close());
  async function open(url, pageOptions = {}) {
    const context = await browser.newContext(pageOptions);
    const page = await context.newPage();
    const logs = [];
    const requests = [];
    page.on(
      'console',
      (message) => ['error', 'warning'].includes(message.type()) && logs.push(message.text()),
    );
    page.on('pageerror', (error) => logs.push(String(error)));
    page.on('request', (request) => requests.push(request.url()));
    onTestFinished(() => context.close());
    if (url) await page.goto(url);
    return Object.assign(page, { logs, urls: requests });
  }
  return Object.assign(open, { browser });
}

/** A server that closes with the test. */
export async function forTest(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

const REACT_HOLDERS = { 18: 'packages/react-18', 19: 'packages/webmcp-hooks' };

export function serveFixture(name, { react = '19', mode = 'development', plugins = [], ...options } = {}) {
  const installed = (dependency) => resolve(REACT_HOLDERS[react], 'node_modules', dependency);
  const alias = Object.fromEntries(
    ['react', 'react-dom', 'react-hook-form'].map((each) => [each, installed(each)]),
  );
  const entry = fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
  return serveModule(entry, mode, {
    ...options,
    bundler: { plugins, alias: { ...alias, 'webmcp-hooks': resolve('packages/webmcp-hooks/dist') } },
  });
}

export async function openShop(open, options, pageOptions) {
  const shop = await forTest(startShop(options));
  const page = await open(shop.url, pageOptions);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.getByText('registered:').waitFor();
  return { shop, page };
}

export const toolNames = async (page) => (await agentFor(page).tools()).map(({ name }) => name);

/** Calls a tool, and gives a rejection as a value too. */
export const call = (page, name, input, options) =>
  agentFor(page)
    .call(name, input, options)
    .catch((error) => ({ rejected: error.name }));

/** The input that orders the shop's cart as it is now. */
export async function checkoutInput(page) {
  const { totalCents, version } = await call(page, 'get_cart');
  return { totalCents, ifVersion: version };
}

/** Calls a tool that is `basedOn` something, with the version that a first try gives. */
export async function callWithVersion(page, name, input) {
  const { data } = await call(page, name, input);
  return call(page, name, { ...input, ifVersion: data.version });
}

/** Sends all the calls in one tick of the page, which no driver outside it can. */
export function callAll(page, name, inputs) {
  return page.evaluate(
    async ([wanted, all]) => {
      const host = document.modelContext;
      const tool = (await host.getTools()).find((each) => each.name === wanted);
      return Promise.all(all.map((input) => host.executeTool(tool, input).then(JSON.parse)));
    },
    [name, inputs],
  );
}

export async function expectText(locator, text) {
  await expect.poll(() => locator.textContent()).toContain(text);
}

export async function signIn(page) {
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  await page.getByText('registered: true').waitFor();
}

export { searchByForm } from '../../scripts/verify/search-checks';
