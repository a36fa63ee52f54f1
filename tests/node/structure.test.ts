import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundleImport } from '../../bench/bundle-size';

const PACKAGE = 'packages/webmcp-hooks';
const read = (path) => readFileSync(path, 'utf8');
const sources = (folder) =>
  readdirSync(`${PACKAGE}/src/${folder}`).map((file) => [
    `${folder}/${file}`,
    read(`${PACKAGE}/src/${folder}/${file}`).replace(/\/\*\*[^]*?\*\//g, ''),
  ]);
const matching = (folders, pattern) =>
  folders
    .flatMap(sources)
    .filter(([, text]) => pattern.test(text))
    .map(([file]) => file);

test("the root manifest, which npm installs from git, mirrors the package's", () => {
  const root = JSON.parse(read('package.json'));
  const published = JSON.parse(read(`${PACKAGE}/package.json`).replaceAll('./dist/', `./${PACKAGE}/dist/`));
  for (const field of [
    'version',
    'type',
    'sideEffects',
    'exports',
    'dependencies',
    'peerDependencies',
    'peerDependenciesMeta',
  ]) {
    expect([field, root[field]]).toEqual([field, published[field]]);
  }
  expect(read('package.json')).not.toContain('workspace:');
});

test('imports point one way, and one module reads document.modelContext', () => {
  expect(matching(['core'], /from '(\.\.\/|react)|\bprocess\b/)).toEqual([]);
  expect(matching(['react'], /from '\.\.\/(devtools|testing)/)).toEqual([]);
  expect(matching(['testing'], /from '(\.\.\/)?(react|devtools)/)).toEqual([]);
  expect(matching(['core', 'react', 'devtools'], /\.modelContext[;?]/)).toEqual(['core/host.ts']);
});

test("the React entries, and no others, are marked 'use client'", () => {
  const marked = ['', 'core/', 'testing/', 'devtools/'].filter((entry) =>
    read(`${PACKAGE}/dist/${entry}index.js`).startsWith("'use client'"),
  );
  expect(marked).toEqual(['', 'devtools/']);
});

test('an app that imports only the hook gets nothing of the inspector, the fake or search', async () => {
  const bundle = (await bundleImport('useWebMcp', 'webmcp-hooks')).map(({ text }) => text).join('');
  expect(bundle).toContain('Cannot register the tool');
  expect(bundle).not.toMatch(/WebMCP inspector|Duplicate tool name|search_catalog/);
});
