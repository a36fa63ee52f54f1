import { execFile, spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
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

export function serveFixture(
  name,
  { react = '19', mode = 'development', plugins = [], versions = {}, ...options } = {},
) {
  const installed = (dependency) => resolve(REACT_HOLDERS[react], 'node_modules', dependency);
  const alias = Object.fromEntries(['react', 'react-dom'].map((each) => [each, installed(each)]));
  // The fixture and the adapter must share one copy of a library, in the version that the test asks for.
  const libraries = {
    'react-hook-form': 'react-hook-form',
    'react-router': 'react-router',
    '@tanstack/react-router': '@tanstack/react-router',
    ...versions,
  };
  const oneCopy = {
    name: 'one-copy',
    setup(build) {
      build.onResolve(
        { filter: new RegExp(`^(${Object.keys(libraries).join('|')})$`) },
        ({ path, kind, pluginData }) =>
          pluginData
            ? undefined
            : build.resolve(libraries[path], { kind, resolveDir: resolve('e2e'), pluginData: true }),
      );
    },
  };
  const entry = fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
  return serveModule(entry, mode, {
    ...options,
    bundler: { plugins: [oneCopy, ...plugins], alias },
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

/** The input with a ticket from an answer. */
export const toWait = ({ data }, input) => ({ ...input, callTicket: data.waitTicket });
export const toGoAhead = ({ data }, input) => ({ ...input, callTicket: data.goAheadTicket });

/** The input that orders the shop's cart as it is now. */
export async function checkoutInput(page) {
  return { ifVersion: (await call(page, 'get_cart')).version };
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

/** Builds a Next.js app, and serves it until `close` is called. */
export async function serveNext(cwd) {
  const next = resolve('e2e/node_modules/next/dist/bin/next');
  const options = { cwd, env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' } };
  await promisify(execFile)(process.execPath, [next, 'build'], options);
  const server = spawn(process.execPath, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], options);
  const url = await new Promise<string>((found, reject) => {
    server.on('exit', () => reject(new Error('next start exited.')));
    server.stdout.on('data', (text) => {
      const address = /http:\/\/127[\d.:]+/.exec(text);
      if (address) found(address[0]);
    });
  });
  return { url, close: () => server.kill() };
}

/** One page for a whole file, which starts faster than one for each test. The result loads an address in it. */
export async function pageForFile(pageOptions) {
  const browser = await launchChrome();
  afterAll(() => browser.close());
  const page = await browser.newPage(pageOptions);
  // Each test would hear of the writes that the last one left unheard.
  await page.addInitScript(() => location.host && sessionStorage.clear());
  return async (url, toolName) => {
    await page.goto('about:blank');
    await page.goto(url);
    // The library watches the person once its lazy half has loaded, which any answer proves.
    await call(page, toolName, JSON.parse('{"__proto__":1}'));
    return page;
  };
}

/** Resolves when the Approve button has stopped ignoring presses. */
export const whenApprovable = (page) =>
  page.getByRole('button', { name: 'Approve', disabled: false }).waitFor();
