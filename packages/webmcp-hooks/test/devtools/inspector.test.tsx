import { act, fireEvent, render, renderHook, screen, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { ToolError, useAgentView, useFormTool, versionOf } from 'webmcp-hooks';
import { WebMcpInspector } from 'webmcp-hooks/devtools';
import {
  install,
  installOnClock,
  mountTool,
  pass,
  pause,
  READ,
  settle,
  slowHandler,
  takeLogs,
  tool,
} from '../helpers';

const region = (name) => screen.findByRole('region', { name });

test.each([
  ['no flag', () => {}, /flag or the origin trial token is missing/],
  ['an insecure page', () => vi.stubGlobal('isSecureContext', false), /not a secure context/],
  ['the older API', () => vi.stubGlobal('navigator', { modelContext: {} }), /older navigator\.modelContext/],
  ['a policy', () => install({ host: 'denied' }), /permissions policy/],
])('explains %s', async (_cause, arrange, explanation) => {
  arrange();
  render(<WebMcpInspector defaultOpen />);
  expect((await region('Why WebMCP is unavailable')).textContent).toMatch(explanation);
});

test('shows a failed registration for as long as it lasts, even one from before it mounted', async () => {
  install();
  const { unmount } = await mountTool({ name: 'bad name' });
  takeLogs();
  render(<WebMcpInspector defaultOpen />);
  expect((await region('Failed registrations')).textContent).toMatch(
    /InvalidStateError.*"bad name".*Invalid tool name/,
  );
  unmount();
  await settle();
  expect(screen.queryByRole('region', { name: 'Failed registrations' })).toBeNull();
});

test('advises on each budget', async () => {
  const agent = install();
  const name = 'n'.repeat(31);
  const inputSchema = { properties: { id: { description: 'p'.repeat(151) } } };
  await mountTool({ name, description: 'd'.repeat(501), inputSchema, execute: () => 'r'.repeat(1499) });
  for (let index = 0; index < 40; index++) await mountTool({ name: `t${index}` });
  render(<WebMcpInspector defaultOpen />);
  await agent.call(name);
  expect(screen.getAllByText(/Aim for|takes only/).map((line) => line.textContent.split('.')[0])).toEqual([
    "The page has 41 tools, and Brave's agent takes only the first 30",
    'The name has 31 characters',
    'The description has 501 characters',
    'The description of "id" has 151 characters',
    'The result has 1501 characters',
  ]);
});

test('prefills the form from the schema, and keeps input that is not JSON', async () => {
  install();
  const properties = {
    size: { enum: ['s'] },
    qty: { type: 'integer', minimum: 1 },
    tags: { type: 'array', items: { type: 'string' } },
    gift: { default: true },
  };
  await mountTool({
    inputSchema: {
      type: 'object',
      properties: { ...properties, note: {} },
      required: Object.keys(properties),
    },
  });
  render(<WebMcpInspector defaultOpen />);
  fireEvent.click(await screen.findByText('greet'));
  const input = await screen.findByRole('textbox');
  expect(JSON.parse(input.value)).toEqual({ size: 's', qty: 1, tags: [''], gift: true });
  screen.getByText('Optional fields: note');
  fireEvent.change(input, { target: { value: '{ oops' } });
  fireEvent.click(screen.getByRole('button', { name: 'Call' }));
  await screen.findByText(/The input is not JSON/);
  expect(input.value).toBe('{ oops');
});

test('logs the last 50 calls, also while it is closed', async () => {
  const agent = install();
  await mountTool();
  render(<WebMcpInspector />);
  await Promise.all(Array.from({ length: 60 }, () => agent.call('greet')));
  fireEvent.click(screen.getByRole('button', { expanded: false }));
  expect(within(await region('Calls')).getAllByText(/^success, \d+ ms$/)).toHaveLength(50);
});

test('advises on names that model APIs refuse', async () => {
  install();
  for (const name of ['cart.add', 'n'.repeat(65), 'm'.repeat(64)]) await mountTool({ name });
  render(<WebMcpInspector defaultOpen />);
  expect(await screen.findAllByText(/refuse a name with a dot/)).toHaveLength(2);
});

test('shows a schema that cannot be enforced before any call, in production too', async () => {
  vi.stubEnv('NODE_ENV', 'production');
  install();
  await mountTool({ inputSchema: { properties: { a: { type: 'strng' } } } });
  render(<WebMcpInspector defaultOpen />);
  expect((await screen.findByText(/cannot be enforced/)).textContent).toContain('#/properties/a/type');
});

test('advises on a combinator at the root of an input schema', async () => {
  install();
  // This library publishes none, but another may.
  await document.modelContext.registerTool(tool({ inputSchema: { oneOf: [{ required: ['a'] }] } }));
  await mountTool({ name: 'nested', inputSchema: { properties: { a: { anyOf: [{}] } } } });
  render(<WebMcpInspector defaultOpen />);
  expect((await screen.findByText(/at the root of an input schema/)).textContent).toContain('oneOf');
});

test('with no tool, it does not claim that agents see the view', async () => {
  install();
  render(<WebMcpInspector defaultOpen />);
  await screen.findByText('None is registered.');
  expect(screen.getByRole('region', { name: 'View' }).textContent).toContain(
    'only if a tool answers with it',
  );
});

test('logs work that outlasts its call as running, and then its true outcome', async () => {
  const { send } = installOnClock();
  const handler = slowHandler();
  await mountTool({ execute: handler.execute });
  render(<WebMcpInspector defaultOpen />);
  await send('greet');
  await pass(56_000);
  screen.getByText('running');
  await act(async () => handler.reject(new ToolError('It is sold out.')));
  expect(screen.getByText(/failed, \d+ ms/).textContent).toContain('It is sold out.');
});

test('shows the exception that cost a write its answer', async () => {
  const agent = install();
  await mountTool({ result: () => JSON.parse('{') });
  render(<WebMcpInspector defaultOpen />);
  await agent.call('greet');
  takeLogs();
  const log = await region('Calls');
  fireEvent(log.querySelector('details'), new Event('toggle'));
  expect(log.textContent).toMatch(/did run.*Cause: SyntaxError/s);
});

test('shows the present view, and a part that fails', async () => {
  install();
  const { rerender } = renderHook((read) => useAgentView('todos', read), { initialProps: () => ['milk'] });
  render(<WebMcpInspector defaultOpen />);
  const view = within(await region('View'));
  view.getByText(/milk/);
  rerender(async () => 1);
  expect((await view.findByText(/"todos" is left out/)).textContent).toContain('cannot be sent as JSON');
});

test('points out parts that share a name, and says what is going on', async () => {
  install();
  for (const id of [1, 2, 3]) renderHook(() => useAgentView('card', () => id, { dirty: id === 2 }));
  renderHook(() => useAgentView('card', () => undefined, { loading: true }));
  render(<WebMcpInspector defaultOpen />);
  expect((await region('View')).textContent).toMatch(
    /Loading: cardUnsaved: card3 components share a view named "card"/,
  );
});

/** Opens the form of the one tool, and gives a function that presses one of its buttons. */
async function openCallForm() {
  render(<WebMcpInspector defaultOpen />);
  await settle();
  fireEvent(screen.getByText('greet').closest('details'), new Event('toggle'));
  return async (name) => {
    fireEvent.click(screen.getByRole('button', { name }));
    await settle();
  };
}

test('after a conflict it offers to send the new version, and after pending to keep waiting', async () => {
  installOnClock();
  const handler = slowHandler();
  await mountTool({ basedOn: () => 'data', execute: handler.execute });
  const press = await openCallForm();
  await pass(1);
  for (const button of ['Call', 'Send with the new version']) {
    await press(button);
    // A version is compared only once React has rendered, which the library polls for on the real clock.
    await act(() => pause(40));
  }
  await pass(25_000);
  await press('Keep waiting');
  await act(async () => handler.resolve('done'));
  const form = screen.getByRole('form');
  expect([form.textContent, handler.execute.mock.calls.length]).toEqual([
    expect.stringContaining('✓ Result"done"'),
    1,
  ]);
});

test("advises on a parameter's long name, and on a long description at any depth", async () => {
  install();
  const row = { properties: { note: { description: 'x'.repeat(151) } } };
  await mountTool({
    inputSchema: { properties: { ['n'.repeat(31)]: {}, rows: { items: { anyOf: [row] } } } },
  });
  render(<WebMcpInspector defaultOpen />);
  expect((await screen.findAllByText(/Aim for/)).map(({ textContent }) => textContent)).toEqual([
    expect.stringMatching(/^The name "n+" has 31/),
    expect.stringMatching(/^The description of "rows.note" has 151/),
  ]);
});

describe('the form of a tool', () => {
  const box = () => screen.getByRole('textbox');
  const edit = (input) => fireEvent.change(box(), { target: { value: JSON.stringify(input) } });
  const answer = () => screen.getByRole('form').querySelector('output').textContent;

  async function open(mounting) {
    installOnClock();
    await mounting();
    const press = await openCallForm();
    await pass(1);
    return async (name, ms = 0) => {
      await press(name);
      await act(() => pause(40));
      await pass(ms);
    };
  }

  test('sends the edited input with the new version, and names ifVersion for a misspelling of it', async () => {
    const execute = vi.fn();
    const press = await open(() =>
      mountTool({ basedOn: () => 1, inputSchema: { properties: { text: {} } }, execute }),
    );
    edit({ ifVersoin: 'a' });
    await press('Call');
    expect(answer()).toMatch(/keys: text.*also takes: ifVersion/);
    edit({ text: 'old' });
    await press('Call');
    edit({ text: 'edited' });
    await press('Send with the new version');
    expect(execute.mock.calls.map(([input]) => input)).toEqual([{ text: 'edited' }]);
  });

  test('shows pending as waiting, an unheard write in the view, and in the log what each caller got', async () => {
    const handler = slowHandler();
    const press = await open(() => mountTool({ execute: handler.execute }));
    await press('Call', 25_000);
    expect(answer()).toMatch(/^… Waiting/);
    await act(async () => handler.resolve('done'));
    await pass(31_000);
    screen.getByText('greet: success, which no call has heard');
    await press('Keep waiting');
    screen.getByText('Its callers got: pending, the result');
    expect([answer(), box().value]).toEqual([expect.stringMatching(/^✓ Result/), '{}']);
    await press('Call');
    expect(handler.execute).toHaveBeenCalledOnce();
    await press('Send again, as a new request');
    expect(handler.execute).toHaveBeenCalledTimes(2);
  });

  test('keeps waiting with the earlier input after a refusal, whatever the form holds by then', async () => {
    const handler = slowHandler();
    const press = await open(() => mountTool({ execute: handler.execute }));
    edit({ to: 'Ann' });
    await press('Call', 25_000);
    edit({ to: 'Bob' });
    await press('Call');
    await press('Keep waiting');
    await act(async () => handler.resolve('paid'));
    expect([answer(), handler.execute.mock.calls.length]).toEqual([expect.stringMatching(/Result.*paid/), 1]);
  });

  test.each([
    ['a form', () => renderHook(() => useFormTool(tool())), /draft stays/],
    ['a read', () => mountTool({ ...READ, execute: slowHandler().execute }), /nothing was changed/],
  ])('says what is true after cancelling %s', async (_what, mounting, words) => {
    const press = await open(async () => mounting());
    await press('Call');
    await press('Cancel', 300);
    expect(answer()).toMatch(words);
    expect(document.body.textContent).not.toContain('may have happened');
  });

  test('forgets its input with the answers', async () => {
    const press = await open(mountTool);
    edit({ street: 'Ring 2' });
    await press('Clear answers');
    expect(box().value).toBe('{}');
  });
});

test("shows versions and the app's loose typing, but not its own", async () => {
  install();
  renderHook(() => useAgentView('note', () => 'Hi'));
  await mountTool({ basedOn: 'note' });
  render(<input aria-label="Comment" />);
  await openCallForm();
  for (const field of screen.getAllByRole('textbox')) fireEvent.input(field, { target: { value: 'Half' } });
  expect((await screen.findAllByText(/^Loose typing/)).map(({ textContent }) => textContent)).toEqual([
    'Loose typing in: Comment',
  ]);
  screen.getByText(`Version of note: ${versionOf('Hi')}`);
});
