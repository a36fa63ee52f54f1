import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('start serves the shop, opens it with the flag in a throwaway profile, and cleans up', async () => {
  // A script stands in for Chrome, so that the test needs no display.
  const folder = mkdtempSync(join(tmpdir(), 'start-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const chrome = join(folder, 'chrome');
  writeFileSync(chrome, '#!/bin/sh\necho "$@" > "$0.args"\nexec sleep 60\n', { mode: 0o755 });
  const start = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts'], {
    env: { ...process.env, PORT: '0', DISPLAY: ':0', CHROME_PATH: chrome },
  });
  onTestFinished(() => void start.kill());
  let printed = '';
  start.stdout.on('data', (text) => (printed += text));

  const launch = () =>
    /--enable-features=WebMCP --user-data-dir=(\S+) (\S+)/.exec(readFileSync(`${chrome}.args`, 'utf8'));
  await expect.poll(launch).not.toBeNull();
  const [, profile, url] = launch();
  expect(await (await fetch(url)).text()).toContain('Sticker Shop');
  expect(printed).toContain(`The shop is at ${url}`);
  expect(existsSync(profile)).toBe(true);
  start.kill('SIGINT');
  await once(start, 'exit');
  expect(existsSync(profile)).toBe(false);
});
