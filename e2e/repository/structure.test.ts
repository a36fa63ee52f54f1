import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundleImport } from '../../bench/bundle-size';

const PACKAGE = 'packages/webmcp-hooks';
const read = (path) => readFileSync(path, 'utf8');
const sources = readdirSync(`${PACKAGE}/src`, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: read(`${PACKAGE}/src/${file}`).replace(/\/\*\*[^]*?\*\//g, '') }));
const matching = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ file }) => file);

const core = (folders) => folders.split(' ').map((folder) => `core/${folder}`);
const CORE = core('base json tool host page person schema render work ledger call search');
const HOOKS = [...core('base json tool host page person'), 'forms', 'react', 'react/internal'];
/** What each folder may import besides itself: other folders, and packages. */
const MAY_IMPORT = {
  'core/base': [],
  'core/json': core('base'),
  // Of the last two, only types.
  'core/tool': [...core('base json person'), '@cfworker/json-schema'],
  'core/host': core('base tool'),
  'core/page': core('base json tool'),
  'core/person': core('base page'),
  'core/schema': [...core('base json tool'), '@cfworker/json-schema'],
  'core/render': core('base tool host page'),
  'core/work': core('base json tool host page person schema render'),
  'core/ledger': core('base json tool page render work'),
  'core/call': core('base tool host person schema render work ledger'),
  'core/search': core('base tool'),
  core: CORE,
  'react/internal': [...core('base tool host'), 'core', 'react'],
  react: [...HOOKS, 'core', 'core/search'],
  forms: [...HOOKS, '@cfworker/json-schema'],
  routers: [...HOOKS, 'react-router', '@tanstack/react-router', 'next/navigation.js'],
  'hook-form': [...HOOKS, 'react-hook-form'],
  dialog: [...HOOKS, 'react-dom'],
  services: [...HOOKS, 'ai', '@modelcontextprotocol/client'],
  audit: core('base tool host'),
  testing: ['audit', 'core', ...CORE],
  playwright: ['audit', ...core('base host search'), 'playwright-core'],
  devtools: ['audit', ...HOOKS, 'core/schema', 'react-dom', '@cfworker/json-schema'],
  '.': [...CORE, ...HOOKS, 'core'],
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

test('one module reads document.modelContext, beside what Playwright sends to a page, and two process', () => {
  expect(matching(/\.modelContext[;?]/).sort()).toEqual(['core/host/find.ts', 'playwright/in-page.ts']);
  expect(matching(/\bprocess\b/)).toEqual(['core/base/problems.ts', 'core/work/warnings.ts']);
});

test('only types come from Playwright', () => {
  expect(matching(/^import (?!type ).*'playwright-core'/m)).toEqual([]);
});

test('no source needs AbortSignal.throwIfAborted, which the jsdom of Jest 29 lacks', () => {
  expect(matching(/\.throwIfAborted\b/)).toEqual([]);
});

const manifest = JSON.parse(read(`${PACKAGE}/package.json`));
/** The package's `exports` are the list of entries. Each test below names a place that lacks one of them. */
const ENTRIES = Object.entries(manifest.exports).flatMap(([entry, { module }]) =>
  module ? [[entry.slice(2), module.slice('./dist/'.length, -'.js'.length)]] : [],
);
const WITHOUT_REACT = ['core', 'testing', 'playwright', 'ai-sdk'];

describe.each(ENTRIES)('the entry "%s"', (name, path) => {
  const specifier = posix.join('webmcp-hooks', name);

  test('has both builds in `exports`', () => {
    const build = (folder) => ({ types: `${folder}/${path}.d.ts`, default: `${folder}/${path}.js` });
    expect(manifest.exports[name ? `./${name}` : '.']).toMatchObject({
      import: build('./dist'),
      require: build('./dist/cjs'),
    });
  });

  test('has a folder in `files` for tools that do not read `exports`', () => {
    const up = name ? '..' : '.';
    expect(manifest.files).toContain(name || 'dist');
    expect(JSON.parse(read(join(PACKAGE, name, 'package.json')))).toMatchObject({
      main: `${up}/dist/cjs/${path}.js`,
      module: `${up}/dist/${path}.js`,
      types: `${up}/dist/cjs/${path}.d.ts`,
    });
  });

  test("is marked 'use client' if it needs React", () => {
    const { text } = sources.find(({ file }) => file.replace(/\.tsx?$/, '') === path);
    expect(text.startsWith("'use client'")).toBe(!WITHOUT_REACT.includes(name));
  });

  test('is listed in test/exports.test.ts', () => {
    expect(read(`${PACKAGE}/test/exports.test.ts`)).toContain(`'${specifier}'`);
  });

  test('has its types checked in e2e/types', () => {
    expect(['lib-check/exports.ts', 'adapters.ts'].map((file) => read(`e2e/types/${file}`)).join()).toContain(
      `'${specifier}'`,
    );
  });
});

test('each library that the source imports is a dependency or an optional peer', () => {
  const libraries = sources.flatMap(({ text }) =>
    Array.from(text.matchAll(/(?:from |import\()'((?:@[^/]+\/)?[^./'][^/']*)/g), ([, name]) => name),
  );
  const isDeclared = (name) => name in manifest.dependencies || manifest.peerDependenciesMeta[name]?.optional;
  // Only types come from Playwright, which a test runner may bring under another name.
  expect([...new Set(libraries)].filter((name) => !isDeclared(name))).toEqual(['playwright-core']);
});

test('an app that imports only the hook gets nothing of the inspector, the fake, search, forms, views or arrival', async () => {
  const bundle = (await bundleImport('useWebMcp', 'webmcp-hooks')).map(({ text }) => text).join('');
  expect(bundle).toContain('Cannot register the tool');
  expect(bundle).not.toMatch(
    /WebMCP inspector|Duplicate tool name|search_catalog|dismissed|did not show|"places"|get_current_view|agent asks for/,
  );
});

test('all that answers calls is in one lazy chunk, with the validator', async () => {
  const chunks = await bundleImport('useWebMcp', 'webmcp-hooks');
  const having = (text) => chunks.filter((chunk) => chunk.text.includes(text));
  const lazy = chunks.filter(({ upFront }) => !upFront);
  expect(lazy).toHaveLength(1);
  for (const text of ['To keep waiting', 'unsaved work', 'Invalid input', 'must match the pattern'])
    expect(having(text)).toEqual(lazy);
});
