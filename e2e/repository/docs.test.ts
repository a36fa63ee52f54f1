import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const find = (pattern) =>
  pages.flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(pattern), ([, text]) => ({ page, text })),
  );

const samples = find(/^```tsx?\n([^]*?)^```/gm);
const recipes = readdirSync('examples/recipes')
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => `examples/recipes/${file}`)
  .concat(
    ['components/review-tool', 'components/review-form', 'app/reviews/page'].map(
      (file) => `examples/nextjs/${file}.tsx`,
    ),
  )
  .map((path) => readFileSync(path, 'utf8'));

test('every recipe stands in the manual as it is type-checked and run', () => {
  expect(recipes.length).toBeGreaterThan(5);
  expect(recipes.filter((recipe) => !samples.some(({ text }) => text === recipe))).toEqual([]);
});

test('every other TypeScript sample compiles', () => {
  const folder = 'e2e/.output/samples';
  rmSync(folder, { recursive: true, force: true });
  cpSync('e2e/repository/sample-app', folder, { recursive: true });
  writeFileSync(
    `${folder}/tsconfig.json`,
    JSON.stringify({
      extends: '../../../tsconfig.base.json',
      compilerOptions: { module: 'Preserve', noEmit: true },
    }),
  );
  for (const [index, { page, text }] of samples.entries()) {
    // Some samples import another as './App'. That name would clash with './app'.
    const name = text.startsWith('// src/App.tsx') ? 'todo-app' : `${basename(page, '.md')}-${index}`;
    if (!recipes.includes(text))
      writeFileSync(`${folder}/${name}.tsx`, text.replace("'./App'", "'./todo-app'"));
  }
  expect(samples.map(({ page }) => page)).toContain('README.md');
  const { status, stdout } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', folder], {
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});

test('every relative link leads to a file', () => {
  const links = find(/\]\((?!https?:|#)([^)#]+)/g);
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter(({ page, text }) => !existsSync(join(dirname(page), text)))).toEqual([]);
});

test('every link to a heading leads to one', () => {
  const anchorsOf = (page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = find(/\]\((?!https?:)([^)]*#[^)]+)/g);
  const broken = links.filter(({ page, text }) => {
    const [file, anchor] = text.split('#');
    return !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor);
  });
  expect(links.length).toBeGreaterThan(10);
  expect(broken).toEqual([]);
});
