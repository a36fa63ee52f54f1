import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { go, installOnClock, matching, pass, pause, tool } from '../helpers';

async function ask() {
  const { send } = installOnClock();
  const execute = vi.fn(() => 'deleted');
  function App() {
    const { confirm, request } = useToolConfirmation();
    useWebMcp(tool({ confirm, execute }));
    return (
      <ApprovalDialog request={request}>
        {({ decline }) => <button onClick={() => decline('Not that one.')}>Wrong post</button>}
      </ApprovalDialog>
    );
  }
  render(<App />);
  return { call: await send('greet'), execute };
}
const click = (name) => act(async () => fireEvent.click(screen.getByText(name)));

test('Approve is aria-disabled for 500 ms', async () => {
  await ask();
  await pass(499);
  expect(screen.getByText('Approve').getAttribute('aria-disabled')).toBe('true');
  await pass(1);
  expect(screen.getByText('Approve').getAttribute('aria-disabled')).toBeNull();
});

test.each([
  ['Approve', 'deleted'],
  ['Decline', matching('declined', /trying again\.$/)],
  ['Wrong post', matching('declined', /reason given was: Not that one\.$/)],
])('a scripted click on %s answers at once', async (name, answer) => {
  const { call } = await ask();
  await click(name);
  expect([call.answer, screen.queryByRole('dialog')]).toEqual([answer, null]);
});

test.each([
  ['/other', matching('conflict', /page changed/), 0],
  ['/?tab=2', 'waiting', 1],
])('going to %s closes it only if the path has changed', async (address, answer, dialogs) => {
  const { call, execute } = await ask();
  go(address);
  await act(() => pause(120));
  expect([call.answer, screen.queryAllByRole('dialog').length, execute.mock.calls]).toEqual([
    answer,
    dialogs,
    [],
  ]);
});
