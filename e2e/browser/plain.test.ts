import { expect, test } from 'vitest';
import { serveFolder } from '../../scripts/site';
import { browserForFile, call, forTest } from './helpers';

const open = await browserForFile();

test('the core works in a plain module script, with no React, process or other package', async () => {
  const site = await forTest(serveFolder('.'));
  const page = await open(`${site.url}/examples/plain/`);
  await page.getByText('Agents can search this list.').waitFor();
  await page.getByRole('searchbox').fill('green');
  const { results } = await call(page, 'search_catalog', { query: 'green' });
  expect(results.map(({ title }) => title)).toEqual(['Green jasmine', 'Green sencha']);
  expect(await page.getByRole('listitem').allTextContents()).toEqual(['Green jasmine', 'Green sencha']);
  expect(page.urls.filter((url) => /react|json-schema/.test(url))).toEqual([]);
  expect(page.logs).toEqual([]);
});

test('a plain page checks a JSON Schema, with no import map for the validator', async () => {
  const site = await forTest(serveFolder('.'));
  const page = await open(`${site.url}/examples/plain/`);
  await page.evaluate(`import('webmcp-hooks/core').then(({ registerTool }) =>
    registerTool(document.modelContext, { name: 'brew', description: 'Brews.', inputSchema: { required: ['id'] }, execute: () => 1 }))`);
  expect([(await call(page, 'brew')).code, await call(page, 'brew', { id: 'a' })]).toEqual([
    'invalid_input',
    1,
  ]);
});
