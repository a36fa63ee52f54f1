// Runs in a project outside the checkout, against the installed package.
import { createRequire } from 'node:module';
import { JSDOM } from 'jsdom';

const { window } = new JSDOM('', { url: 'https://shop.example' });
Object.assign(globalThis, { window, document: window.document, location: window.location });
globalThis.navigator ??= window.navigator;

const { createElement, useState, version } = await import('react');
const { flushSync } = await import('react-dom');
const { createRoot } = await import('react-dom/client');
const { readAgentView, useSearchCatalogTool, useWebMcp } = await import('webmcp-hooks');
const commonJs = createRequire(import.meta.url)('webmcp-hooks');
const { registerSearchTool } = await import('webmcp-hooks/core');
const { WebMcpInspector } = await import('webmcp-hooks/devtools');
const { useWebMcpSupported } = await import('webmcp-hooks/page');
const { verifySearch } = await import('webmcp-hooks/playwright');
const { installModelContext } = await import('webmcp-hooks/testing');

const { call } = installModelContext();
const search = (query) => [{ id: '1', title: query, secret: true }];
function App() {
  useSearchCatalogTool({ search });
  useWebMcp({
    name: 'checked',
    description: 'Needs an id.',
    inputSchema: { required: ['id'] },
    execute() {},
  });

  // Each build reads the count that the other one wrote, which works only if they share one queue.
  const [count, setCount] = useState(0);
  const add = { description: 'Adds.', execute: () => setCount(count + 1), result: () => count };
  useWebMcp({ ...add, name: 'by_esm' });
  commonJs.useWebMcp({ ...add, name: 'by_cjs' });
  commonJs.useAgentView('count', () => count);
  useWebMcp({
    name: 'fail',
    description: 'Fails.',
    execute: () => Promise.reject(new commonJs.ToolError('From the other build.')),
  });
  return null;
}
flushSync(() => createRoot(document.createElement('div')).render(createElement(App)));
await registerSearchTool(document.modelContext, { name: 'core_search', search });

console.log(
  JSON.stringify({
    react: version,
    hook: (await call('search_catalog', { query: 'fox' })).results,
    core: (await call('core_search', { query: 'owl' })).results,
    refusal: (await call('checked')).code,
    inspector: typeof WebMcpInspector,
    others: [typeof useWebMcpSupported, typeof verifySearch],
    bothBuilds: {
      areTwo: commonJs.useWebMcp !== useWebMcp,
      counts: await Promise.all(['by_esm', 'by_cjs', 'by_esm'].map((name) => call(name))),
      failure: (await call('fail')).error,
      view: readAgentView().view,
    },
  }),
);
