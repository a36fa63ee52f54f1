import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const PACKAGE = 'packages/webmcp-hooks';
const { exports } = JSON.parse(readFileSync(path(`${PACKAGE}/package.json`), 'utf8'));

/** Leads each entry of the package to its source. */
const ENTRIES = Object.entries<{ module?: string }>(exports).flatMap(([entry, { module }]) =>
  module
    ? {
        find: new RegExp(`^webmcp-hooks${entry.slice(1)}$`),
        replacement: path(`${PACKAGE}/${module.replace('dist', 'src').slice(0, -3)}`),
      }
    : [],
);

/** An import that ends in `?copy` gives a second copy of the source, as a page with two builds has. */
const secondCopy: Plugin = {
  name: 'second-copy',
  enforce: 'pre',
  async resolveId(id, importer) {
    if (!importer?.endsWith('?copy') || !id.startsWith('.')) return undefined;
    return `${(await this.resolve(id, importer.replace('?copy', '')))!.id}?copy`;
  },
};

/** The library's tests, on the React that the package in `holder` has installed. */
function onReact(major: string, holder: string) {
  return {
    plugins: [secondCopy],
    resolve: {
      alias: [
        ...ENTRIES,
        {
          find: /^(react|react-dom|react-hook-form|react-router|@tanstack\/react-router|@radix-ui\/[^/]+|@testing-library\/react)(?=\/|$)/,
          replacement: path(`${holder}/node_modules/$1`),
        },
      ],
    },
    test: {
      name: `react-${major}`,
      environment: 'jsdom',
      // Starting jsdom for each file would take as long as the tests do.
      isolate: false,
      include: ['packages/webmcp-hooks/test/**/*.test.{ts,tsx}'],
      setupFiles: ['packages/webmcp-hooks/test/setup.ts'],
      env: { REACT_MAJOR: major },
      testTimeout: 30_000,
    },
  };
}

/** Tests that start servers, browsers or installers. They spend much of their time waiting, so two files run at once. */
function endToEnd(name: string, globalSetup: string[]) {
  return {
    test: {
      name,
      include: [`e2e/${name}/*.test.ts`],
      globalSetup,
      maxWorkers: 2,
      // Vitest cannot run projects together whose numbers of workers differ.
      sequence: { groupOrder: 1 },
      testTimeout: 120_000,
      hookTimeout: 600_000,
      expect: { poll: { timeout: 10_000 } },
    },
  };
}

export default defineConfig({
  test: {
    // By default one core is left free, which halves the speed on a machine that has two.
    maxWorkers: '100%',
    projects: [
      onReact('19', 'packages/webmcp-hooks'),
      onReact('18', 'packages/react-18'),
      { test: { name: 'repository', include: ['e2e/repository/*.test.ts'], testTimeout: 60_000 } },
      endToEnd('browser', ['e2e/browser/require-chrome.ts']),
      endToEnd('package', []),
    ],
  },
});
