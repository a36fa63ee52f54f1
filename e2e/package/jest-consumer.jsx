// Runs under Jest, in a project outside the checkout.
import { render, screen } from '@testing-library/react';
import { useState } from 'react';
import { useWebMcp } from 'webmcp-hooks';
import { installModelContext } from 'webmcp-hooks/testing';
import { loaded } from './entries';

function Counter() {
  const [count, setCount] = useState(0);
  useWebMcp({
    name: 'add',
    description: 'Adds.',
    inputSchema: { type: 'object', properties: { by: { type: 'integer' } }, required: ['by'] },
    execute: ({ by }) => setCount(count + by),
  });
  return <output>{count}</output>;
}

test('an agent can call a tool that checks its input', async () => {
  const logged = jest.spyOn(console, 'error');
  const { call } = installModelContext();
  render(<Counter />);
  await Promise.all([call('add', { by: 2 }), call('add', { by: '3' }, new AbortController())]);
  expect([screen.getByRole('status').textContent, (await call('add')).code]).toEqual(['5', 'invalid_input']);
  expect(logged).not.toHaveBeenCalled();
});

test('every entry loads', () => {
  // The test that starts Jest writes the number in.
  expect(loaded).toBe(Number('ENTRY_COUNT'));
});
