import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startShop } from '../examples/shop/server';
import { CHROME_FLAGS, findChrome, WEBMCP_FLAG } from './find-chrome';

const port = Number(process.env.PORT ?? 4173);
const { url } = await startShop({ port }).catch((error: Error) => {
  console.error(`The shop did not start: ${error.message}. To use another port, set PORT.`);
  process.exit(1);
});

console.log(`
The shop is at ${url}

To switch WebMCP on, start Chrome with ${WEBMCP_FLAG}, or enable
chrome://flags/#enable-webmcp-testing. In any other browser, press "Simulate WebMCP in this tab".
Call the tools from the WebMCP panel at the bottom right. Ctrl+C stops the shop.
`);

const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const chrome = hasDisplay && findChrome();
if (chrome) {
  console.log('Opening it in Chrome, in a throwaway profile with WebMCP on.');
  const profile = mkdtempSync(join(tmpdir(), 'webmcp-shop-'));
  const browser = spawn(chrome, [...CHROME_FLAGS, WEBMCP_FLAG, `--user-data-dir=${profile}`, url], {
    stdio: 'ignore',
  });
  const closed = new Promise((resolve) => browser.on('close', resolve)).then(() =>
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 }),
  );
  browser.on('error', (error) => console.error(`Chrome did not open: ${error.message}`));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      browser.kill();
      void closed.finally(() => process.exit());
    });
  }
}
