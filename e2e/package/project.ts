import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Resolves with what a command printed. It rejects with that too, if the command fails. */
export const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, maxBuffer: 1e8 }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );

/** A project in `parent`, with these files, and these packages installed by npm. */
export async function createProject(parent, packages, files = {}) {
  const project = mkdtempSync(join(parent, 'app-'));
  for (const [path, text] of Object.entries({ 'package.json': '{ "private": true }', ...files })) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  await run(project, 'npm', 'install', '--no-audit', '--prefer-offline', ...packages);
  return project;
}
