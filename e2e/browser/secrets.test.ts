import { expect, onTestFinished, test } from 'vitest';
import { connectAgentClient } from '../../scripts/verify/agent-client';
import { forTest, serveFixture } from './helpers';

const ID = '0b9e3a52-7c1d-4f6e-9a38-5d2c8e41b7f0';
const ADDRESS = `/invoices/${ID}/SECRET3kJx9QpL7vR2mZt8?zipCode=10115&session_id=SECRET-query#room=91bd46ae3aa84dff9d20,SECRETpfLq9EoY1c`;

test('through chrome-devtools-mcp, no secret of a page reaches the client, and its filter and its id do', async () => {
  const api = (request, response) => response.writeHead(request.url === '/api/ok' ? 200 : 500).end('{}');
  const site = await forTest(serveFixture('secrets.jsx', { api }));
  const agent = await connectAgentClient();
  onTestFinished(() => agent[Symbol.asyncDispose]());
  await agent.send('navigate_page', { url: site.url + ADDRESS });
  await expect.poll(() => agent.send('list_webmcp_tools')).toContain('"form"');
  // The client's own account of its navigation has the address that it was given.
  agent.takeTrace();

  const names = Array.from(
    (await agent.send('list_webmcp_tools')).matchAll(/name="(\w+)"/g),
    ([, name]) => name,
  );
  const answers = {};
  for (const toolName of names)
    answers[toolName] = await agent.send('execute_webmcp_tool', { toolName, input: '{}' });
  expect(names).toHaveLength(10);
  expect(JSON.stringify(agent.takeTrace())).not.toContain('SECRET');

  expect(answers.get_current_view).toContain(
    `/invoices/${ID}/(hidden)?zipCode=10115&session_id=(hidden)#room=(hidden)`,
  );
  expect(JSON.parse(answers.get_current_view).output).toMatchObject({
    view: { invoice: { id: ID, selected: ['a'] } },
    failed: ['broken'],
  });
  expect(answers.form).toContain('The action did run');
  expect(answers.overwrite).toContain('conflict');
  expect(JSON.parse(answers.empty).output).toBe('');
});
