import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bundleImport } from '../../bench/bundle-size';

const PACKAGE = 'packages/webmcp-hooks';
const read = (path) => readFileSync(path, 'utf8');
const sources = readdirSync(`${PACKAGE}/src`, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: read(`${PACKAGE}/src/${file}`).replace(/\/\*\*[^]*?\*\//g, '') }));
const matching = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ file }) => file);

const CORE = ['core/tool', 'core/schema', 'core/host', 'core/page', 'core/call', 'core/search'];
/** What each folder may import besides itself: other folders, and packages. */
const MAY_IMPORT = {
  'core/tool': [],
  'core/schema': ['core/tool', '@cfworker/json-schema'],
  'core/host': ['core/tool'],
  'core/page': ['core/tool', 'core/host'],
  'core/call': ['core/tool', 'core/schema', 'core/host', 'core/page'],
  'core/search': ['core/tool'],
  core: CORE,
  'react/internal': [...CORE, 'core', 'react'],
  react: [...CORE, 'core', 'react/internal'],
  testing: ['core', 'core/tool', 'core/host', 'core/call'],
  playwright: ['core/tool', 'core/host', 'core/search', 'playwright-core'],
  devtools: [...CORE, 'core', 'react', 'react-dom', 'react/internal'],
  '.': [...CORE, 'core', 'react', 'react/internal'],
};

test("the root manifest, which npm installs from git, mirrors the package's", () => {
  const root = JSON.parse(read('package.json'));
  const published = JSON.parse(read(`${PACKAGE}/package.json`).replaceAll('./dist/', `./${PACKAGE}/dist/`));
  for (const field of [
    'version',
    'type',
    'sideEffects',
    'main',
    'module',
    'types',
    'exports',
    'dependencies',
    'peerDependencies',
    'peerDependenciesMeta',
  ]) {
    expect([field, root[field]]).toEqual([field, published[field]]);
  }
  expect(read('package.json')).not.toContain('workspace:');
});

test('imports point one way', () => {
  const imports = sources.flatMap(({ file, text }) =>
    Array.from(text.matchAll(/(?:from |import\()'(.+?)'/g), ([, path]) => ({
      file,
      to: path.startsWith('.') ? dirname(join(dirname(file), path)) : path,
    })),
  );
  expect(imports.length).toBeGreaterThan(100);
  expect(
    imports.filter(({ file, to }) => ![dirname(file), ...MAY_IMPORT[dirname(file)]].includes(to)),
  ).toEqual([]);
});

test('one module reads document.modelContext, beside what Playwright sends to a page, and one process', () => {
  expect(matching(/\.modelContext[;?]/).sort()).toEqual(['core/host/find.ts', 'playwright/in-page.ts']);
  expect(matching(/\bprocess\b/)).toEqual(['core/tool/problems.ts']);
});

test('only types come from Playwright', () => {
  expect(matching(/^import (?!type ).*'playwright-core'/m)).toEqual([]);
});

test('no source needs AbortSignal.throwIfAborted, which the jsdom of Jest 29 lacks', () => {
  expect(matching(/\.throwIfAborted\b/)).toEqual([]);
});

test("the React entries, and no others, are marked 'use client'", () => {
  const marked = [
    'index',
    'page',
    'core/index',
    'testing/index',
    'devtools/index',
    'playwright/index',
  ].filter((entry) => read(`${PACKAGE}/dist/${entry}.js`).startsWith("'use client'"));
  expect(marked).toEqual(['index', 'page', 'devtools/index']);
});

test('an app that imports only the hook gets nothing of the inspector, the fake, search, forms, views or arrival', async () => {
  const bundle = (await bundleImport('useWebMcp', 'webmcp-hooks')).map(({ text }) => text).join('');
  expect(bundle).toContain('Cannot register the tool');
  expect(bundle).not.toMatch(
    /WebMCP inspector|Duplicate tool name|search_catalog|dismissed|did not show|"places"|get_current_view|unsaved work/,
  );
});

test('all that answers calls is in one lazy chunk, with the validator', async () => {
  const chunks = await bundleImport('useWebMcp', 'webmcp-hooks');
  const having = (text) => chunks.filter((chunk) => chunk.text.includes(text));
  const lazy = chunks.filter(({ upFront }) => !upFront);
  expect(lazy).toHaveLength(1);
  for (const text of ['To keep waiting', 'Invalid input', 'does not match pattern'])
    expect(having(text)).toEqual(lazy);
});
