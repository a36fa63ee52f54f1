import { chromium } from 'playwright-core';
import { webMcpArgs } from 'webmcp-hooks/playwright';
import { CHROME_FLAGS, findChrome } from './find-chrome';

const CURE = 'Install Chrome or Chromium 156 or later, and set CHROME_PATH if it is not on PATH.';

const UNWANTED_FEATURES = [
  // Each window would load two pages for its address bar, and a spare process. Every test opens a window.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Our list replaces Playwright's. These parts of that one stop background requests, and late input after a navigation.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'PaintHolding',
];

export function chromePath(): string {
  const path = findChrome();
  if (!path) throw new Error(`Found no Chrome${process.env.CHROME_PATH ? ' at CHROME_PATH' : ''}. ${CURE}`);
  return path;
}

export function launchChrome({ webMcp = true } = {}) {
  return chromium.launch({
    executablePath: chromePath(),
    args: [...CHROME_FLAGS, `--disable-features=${UNWANTED_FEATURES.join()}`, ...(webMcp ? webMcpArgs : [])],
  });
}

/** Fails unless the flag gives this Chrome the API. Returns its version. */
export async function requireWebMcp(): Promise<string> {
  await using browser = await launchChrome();
  const page = await browser.newPage();
  // The API needs a secure context, which about:blank is not. No request leaves the browser.
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  if (!(await page.evaluate(() => !!document.modelContext?.executeTool))) {
    throw new Error(
      `Chrome ${browser.version()} has no document.modelContext, even with ${webMcpArgs.join(' ')}. ${CURE}`,
    );
  }
  return browser.version();
}
