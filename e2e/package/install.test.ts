import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { createProject, run } from './project';

const outside = mkdtempSync(join(tmpdir(), 'webmcp-hooks-'));
afterAll(() => rmSync(outside, { recursive: true }), 120_000);

const read = (path) => readFileSync(path, 'utf8');
const [packed] = Object.values(
  JSON.parse(await run('packages/webmcp-hooks', 'npm', 'pack', '--json', '--pack-destination', outside)),
);
const tarball = join(outside, packed.filename);
const REACT = ['react@19.3.1', 'react-dom@19.3.1'];

const ALL_ENTRIES = Object.keys(JSON.parse(read('package.json')).exports)
  .filter((entry) => !entry.endsWith('.json'))
  .map((entry) => posix.join('webmcp-hooks', entry));
/** The entries that work in an app which has none of the optional libraries. */
const ENTRIES = ALL_ENTRIES.filter((entry) => !/(router|next|mcp|ai-sdk)$/.test(entry));
const LIBRARIES = ['react-router', '@tanstack/react-router', 'next', 'ai', '@modelcontextprotocol/client'];
/** A module that imports each of those, and counts the ones that have exports. */
const EVERY_ENTRY = [
  ...ENTRIES.map((entry, index) => `import * as entry${index} from '${entry}';`),
  `export const loaded = [${ENTRIES.map((_, index) => `entry${index}`).join()}].filter((each) => Object.keys(each).length).length;`,
].join('\n');

test('the tarball holds its README, licence, declarations and self-contained source maps', async () => {
  const files = packed.files.map(({ path }) => path);
  expect(
    files
      .filter((path) => !/^(dist|docs)\/|\/package\.json$/.test(path))
      .toSorted((a, b) => a.localeCompare(b)),
  ).toEqual(['CHANGELOG.md', 'CONTRIBUTING.md', 'LICENSE', 'package.json', 'README.md']);
  expect(files).toEqual(
    expect.arrayContaining(['dist/index.d.ts', 'dist/index.js.map', 'docs/for-coding-agents.md']),
  );
  expect(
    JSON.parse(await run('.', 'tar', '-xzOf', tarball, 'package/dist/core/call/answer.js.map'))
      .sourcesContent,
  ).toEqual([readFileSync('packages/webmcp-hooks/src/core/call/answer.ts', 'utf8')]);
});

test("every link in the tarball's pages leads to a file in it", () => {
  const files = packed.files.map(({ path }) => path);
  const links = files
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) =>
      Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, link]) =>
        posix.join(page, '..', link),
      ),
    );
  expect(links).toContain('docs/api.md');
  expect(links.filter((link) => !files.includes(link))).toEqual([]);
});

// Most of their time goes to downloads.
describe.concurrent('in a project of its own', { timeout: 600_000 }, () => {
  test.each([['publint', '--strict'], ['attw']])('%s accepts the tarball', async (checker, ...options) => {
    await expect(run('.', resolve('e2e/node_modules/.bin', checker), tarball, ...options)).resolves.toMatch(
      /Linting|No problems/,
    );
  });

  // The git route installs the last commit, not the working tree.
  test.each([
    ['the tarball', '18.3.1', tarball],
    ['git', '19.3.1', `webmcp-hooks@git+${pathToFileURL('.').href}`],
  ])('it installs from %s beside React %s, and both builds work together', async (_route, react, source) => {
    const project = await createProject(
      outside,
      [source, `react@${react}`, `react-dom@${react}`, 'jsdom@29.1.1'],
      {
        'consumer.mjs': read('e2e/package/consumer.mjs'),
      },
    );
    expect(JSON.parse(await run(project, process.execPath, 'consumer.mjs'))).toEqual({
      react,
      hook: [{ id: '1', title: 'fox' }],
      core: [{ id: '1', title: 'owl' }],
      refusal: 'invalid_input',
      inspector: 'function',
      others: ['function', 'function'],
      bothBuilds: { areTwo: true, counts: [1, 2, 3], failure: 'From the other build.', view: { count: 3 } },
    });

    // None of the libraries has come along. Once they are there, every entry loads in both builds.
    for (const library of LIBRARIES) {
      const link = join(project, 'node_modules', library);
      expect(existsSync(link)).toBe(false);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(`e2e/node_modules/${library}`), link);
    }
    const countExports = `Promise.all(${JSON.stringify(ALL_ENTRIES)}.flatMap((entry) => [import(entry), require(entry)]))
      .then((loaded) => console.log(loaded.filter((each) => Object.keys(each).length).length))`;
    expect(Number(await run(project, process.execPath, '-e', countExports))).toBe(ALL_ENTRIES.length * 2);
  });

  const jestProject = (major, packages, files) =>
    createProject(
      outside,
      [
        tarball,
        `jest@${major}`,
        `jest-environment-jsdom@${major}`,
        '@testing-library/react@16',
        ...REACT,
        ...packages,
      ],
      {
        'entries.ts': EVERY_ENTRY,
        'consumer.test.jsx': read('e2e/package/jest-consumer.jsx').replace('ENTRY_COUNT', ENTRIES.length),
        ...files,
      },
    );
  const passedBy = async (project, config) =>
    JSON.parse(await run(project, 'npx', 'jest', '--json', '--env=jsdom', `--config=${config}`))
      .numPassedTests;

  test('Jest 29 loads every entry through babel-jest and ts-jest, with nothing about it in the configuration', async () => {
    const project = await jestProject(
      '29',
      [
        'ts-jest@29',
        'typescript@5.4',
        '@types/react@19',
        ...['env', 'react', 'typescript'].map((name) => `@babel/preset-${name}@7`),
      ],
      {
        '.babelrc': JSON.stringify({
          presets: [
            ['@babel/env', { targets: { node: 'current' } }],
            ['@babel/react', { runtime: 'automatic' }],
            '@babel/typescript',
          ],
        }),
        'babel.json': '{}',
        'ts.json': JSON.stringify({ transform: { '\\.(ts|jsx)$': 'ts-jest' } }),
        'tsconfig.json': JSON.stringify({
          compilerOptions: {
            allowJs: true,
            jsx: 'react-jsx',
            target: 'es2020',
            module: 'commonjs',
            outDir: 'out',
          },
        }),
      },
    );
    expect([await passedBy(project, 'babel.json'), await passedBy(project, 'ts.json')]).toEqual([2, 2]);
  });

  test('Jest 30 loads every entry through next/jest', async () => {
    const project = await jestProject('30', ['next@16.5.3'], {
      'app/page.jsx': '',
      'next-jest.js': "module.exports = require('next/jest')({ dir: './' })({});",
    });
    expect(await passedBy(project, 'next-jest.js')).toBe(2);
  });

  test('Parcel 2 and webpack 5 bundle the ES modules of every entry', async () => {
    const project = await createProject(
      outside,
      [tarball, ...REACT, 'parcel@2', 'webpack@5', 'webpack-cli@6'],
      {
        // Parcel does not start with the newest @lezer/lr.
        'package.json': JSON.stringify({ private: true, overrides: { '@lezer/lr': '1.4.2' } }),
        'index.html': '<script type="module" src="./entries.js"></script>',
        'entries.js': `${EVERY_ENTRY}\nconsole.log(loaded);`,
        'webpack.config.js': `module.exports = { mode: 'development', entry: './entries.js' };`,
      },
    );
    await run(project, 'npx', 'parcel', 'build', 'index.html', '--no-optimize', '--dist-dir=parcel');
    const maps = readdirSync(join(project, 'parcel')).filter((file) => file.endsWith('.map'));
    const byParcel = maps.flatMap((file) => JSON.parse(read(join(project, 'parcel', file))).sources).join();
    const { modules, warnings } = JSON.parse(await run(project, 'npx', 'webpack', '--json'));
    expect(warnings).toEqual([]);
    for (const files of [byParcel, modules.map(({ name }) => name).join()]) {
      expect(files).toMatch(/webmcp-hooks\/\w+\/devtools\/frame/);
      expect(files).not.toContain('webmcp-hooks/dist/cjs');
    }
  });

  test('every declaration compiles on TypeScript 5.4, with node10 resolution too, and so do the tests of inference', async () => {
    const project = await createProject(outside, [
      tarball,
      'typescript@5.4',
      '@types/react@18',
      '@types/node@20.12',
      'playwright-core@1.66.1',
      'zod@4.6.7',
      'valibot@1.6.0',
      '@valibot/to-json-schema@1.8.1',
      'arktype@3.0.7',
      'vitest@4.1.12',
    ]);
    cpSync('e2e/types', project, { recursive: true, filter: (path) => !path.endsWith('tsconfig.json') });
    const check = (...more) =>
      run(project, 'npx', 'tsc', '--strict', '--noEmit', '--target', 'es2022', ...more);
    expect([
      await check('--module', 'preserve', 'lib-check/exports.ts'),
      await check(
        '--module',
        'commonjs',
        '--moduleResolution',
        'node10',
        '--esModuleInterop',
        'lib-check/exports.ts',
      ),
      await check(
        '--module',
        'preserve',
        '--skipLibCheck',
        'inference.ts',
        'search.ts',
        'form.ts',
        'result.ts',
      ),
    ]).toEqual(['', '', '']);
  });
});
