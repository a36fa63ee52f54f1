import { afterAll, expect, test } from 'vitest';
import { agentFor } from 'webmcp-hooks/playwright';
import { browserForFile, serveFixture } from './helpers';

const open = await browserForFile();
const site = await serveFixture('tour.jsx');
afterAll(() => site.close());

async function tour(agent, from, to) {
  for (let id = from; id <= to; id++)
    expect((await agent.call('open_page', { path: `/posts/${id}` })).view).toEqual({ post: { id: `${id}` } });
}

/** Counts on its own, so that a fault in the audit's count cannot hide one in the app. */
function recordListings() {
  window.listings = [];
  document.modelContext?.addEventListener('toolchange', () => {
    void document.modelContext.getTools().then((tools) => {
      const listing = tools.map(({ name, inputSchema }) => JSON.stringify([name, inputSchema])).join();
      if (listing !== window.listings.at(-1)) window.listings.push(listing);
    });
  });
}

test('an app that is built as the manual teaches changes its list at most 3 times in 20 pages', async () => {
  const page = await open();
  await page.addInitScript(recordListings);
  const agent = agentFor(page);
  await page.goto(site.url);
  await tour(agent, 1, 20);
  expect(await page.evaluate(() => window.listings.length)).toBeLessThanOrEqual(3);
  expect([await agent.audit(), page.logs]).toEqual([[], []]);
  // This tool has waited for the lazy half, which rewrites its union.
  expect(Object.keys((await agent.tools())[0].inputSchema.properties)).toEqual([
    'title',
    'done',
    'ifVersion',
    'callTicket',
  ]);
});

test('an audit counts each commit once, since agentFor or the last load, and the console warns once of each limit', async () => {
  const page = await open(`${site.url}/?restless`);
  await agentFor(page).call('change_post');
  const agent = agentFor(page);
  const findings = async () =>
    (await agent.audit()).map(({ message }) => message.split(',')[0].split(' since')[0]);
  await tour(agent, 1, 10);
  expect(await findings()).toEqual(['The page has 31 tools']);
  await tour(agent, 11, 11);
  expect(await findings()).toEqual(['The page has 31 tools', 'The list of tools has changed 11 times']);
  expect(page.logs).toEqual([
    expect.stringContaining('31 tools'),
    expect.stringContaining('changed 11 times'),
  ]);
  await page.reload();
  await agent.call('get_current_view');
  expect(await findings()).toEqual([]);
});
