import { expect, test } from 'vitest';
import { browserForFile, forTest, serveFixture, toolNames } from './helpers';

const open = await browserForFile();

test('a serial tool that loads another page answers first, and one that stays still waits for its commit', async () => {
  const api = (_request, response) => response.end('Elsewhere');
  const site = await forTest(serveFixture('leaving.tsx', { mode: 'production', api }));
  const page = await open();
  // A caller inside the page would be unloaded with it.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebMCP.enable');

  async function answerOf(toolName) {
    await page.goto(site.url);
    await expect.poll(() => toolNames(page)).toContain(toolName);
    const { frameTree } = await devtools.send('Page.getFrameTree');
    const responded = new Promise((resolve) => devtools.once('WebMCP.toolResponded', resolve));
    await devtools.send('WebMCP.invokeTool', { frameId: frameTree.frame.id, toolName, input: {} });
    return (await responded).output;
  }

  for (const [name, expected] of [
    ['leave', { left: true }],
    ['leave_with_result', { left: true }],
    ['expire', { isError: true, code: 'failed', error: 'Sign in.' }],
  ]) {
    expect([name, await answerOf(name)]).toEqual([name, expected]);
    await page.waitForURL('**/elsewhere');
  }
  expect([await answerOf('intercepted'), await answerOf('prevented')]).toEqual([{ count: 1 }, { count: 1 }]);
});
