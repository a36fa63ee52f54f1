import { expect, test } from 'vitest';
import { browserForFile, forTest, serveFixture, toolNames } from './helpers';

const open = await browserForFile();

test('a write that loads another page answers first, and one that stays still waits for its commit', async () => {
  // The other page comes only after the answer, so that the test is no race.
  let responded;
  const api = (_request, response) => void responded.then(() => response.end('Elsewhere'));
  const site = await forTest(serveFixture('leaving.tsx', { mode: 'production', api }));
  const page = await open();
  // A caller inside the page would be unloaded with it.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebMCP.enable');

  async function answerOf(toolName) {
    await page.goto(site.url);
    await expect.poll(() => toolNames(page)).toContain(toolName);
    const { frameTree } = await devtools.send('Page.getFrameTree');
    responded = new Promise((resolve) => devtools.once('WebMCP.toolResponded', resolve));
    await devtools.send('WebMCP.invokeTool', { frameId: frameTree.frame.id, toolName, input: {} });
    return (await responded).output;
  }

  for (const [name, expected] of [
    ['leave', { left: true }],
    ['leave_with_result', { left: true }],
    ['expire', { isError: true, code: 'failed', error: 'Sign in.' }],
  ]) {
    expect([name, await answerOf(name)]).toEqual([name, expected]);
    expect(page.logs.splice(0)).toContain('Shown at the answer: 0');
    await page.waitForURL('**/elsewhere');
  }
  for (const name of ['intercepted', 'prevented', 'download'])
    expect([name, await answerOf(name)]).toEqual([name, { count: 1 }]);
});
