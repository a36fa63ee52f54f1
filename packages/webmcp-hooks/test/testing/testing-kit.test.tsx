import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { installModelContext } from 'webmcp-hooks/testing';
import { install, installOnClock, mountTool, pass, pause, slowHandler, takeLogs, tool } from '../helpers';
import { contractKit, HOST_CONTRACT } from './host-contract';

test.each(HOST_CONTRACT)('the fake $title', async (rule) => {
  install();
  expect(await rule.run(contractKit())).toEqual(rule.expected);
});

test.each(HOST_CONTRACT)('the draft fake $title', async (rule) => {
  install({ host: 'draft' });
  expect(await rule.run(contractKit(true))).toEqual(rule.onDraft ?? rule.expected);
});

function Counter({ serial }) {
  const [count, setCount] = useState(0);
  const { registered } = useWebMcp(
    tool({
      serial,
      async execute({ by }) {
        await pause();
        setCount(count + by);
        return { count: count + by };
      },
    }),
  );
  return <button onClick={() => setCount(0)}>{registered ? count : 'waiting'}</button>;
}

test.each([false, true])(
  'install, render, call, assert: no warning and no timer, with serial %s',
  async (serial) => {
    vi.useFakeTimers();
    const { call } = install();
    render(<Counter serial={serial} />);
    expect(await call('greet', { by: 2 })).toEqual({ count: 2 });
    screen.getByText('2');
  },
);

test('a call inside act() gives no warning either', async () => {
  const { call } = install();
  render(<Counter />);
  await act(() => call('greet', { by: 2 }));
  expect(screen.getByRole('button').textContent).toBe('2');
});

test("the test's own act warnings, and other errors during a call, still show", async () => {
  const { call } = install();
  await mountTool({ name: 'noisy', execute: () => console.error('real') });
  render(<Counter />);
  await call('noisy');
  await call('greet', { by: 2 });
  await pause(50);
  screen.getByRole('button').click();
  expect(takeLogs()).toEqual(['real', expect.stringContaining('not wrapped in act')]);
});

test('an unknown name lists the tools there are', async () => {
  const { call } = install();
  await expect(call('x')).rejects.toThrow(/No tool is registered/);
  await mountTool({ name: 'b' });
  await mountTool({ name: 'a' });
  await expect(call('x')).rejects.toThrow('There is no tool named "x". The tools are: a, b.');
});

test('uninstall restores what was there', () => {
  const first = installModelContext();
  const host = document.modelContext;
  installModelContext().uninstall();
  expect(document.modelContext).toBe(host);
  first.uninstall();
  expect('modelContext' in document).toBe(false);
});

test('a draft handle cannot be copied, and ends with its registration', async () => {
  install({ host: 'draft' });
  const { update } = await mountTool();
  const host = document.modelContext;
  const [handle] = await host.getTools();
  expect(await host.executeTool(handle)).toBe('"hello"');
  await expect(host.executeTool({ ...handle })).rejects.toBeInstanceOf(TypeError);
  update({ description: 'New.' });
  await expect(host.executeTool(handle)).rejects.toMatchObject({ name: 'NotFoundError' });
});

test('writes inside act() see each other and answer with the new state, on a fake clock too', async () => {
  vi.useFakeTimers();
  const { call } = install();
  renderHook(() => {
    const [count, setCount] = useState(0);
    useWebMcp(tool({ execute: () => setCount(count + 1), result: () => count }));
  });
  expect(await act(() => Promise.all([call('greet'), call('greet')]))).toEqual([1, 2]);
});

test('uninstall ends all work, and leaves nothing for the next test', async () => {
  const first = installOnClock();
  const [finished, hung] = [slowHandler(), slowHandler()];
  const views = [
    await mountTool({ execute: finished.execute }),
    await mountTool({ name: 'hung', execute: hung.execute }),
  ];
  await first.send('greet');
  await pass(25_000);
  await act(async () => finished.resolve('unheard'));
  const call = await first.send('hung');
  fireEvent.keyDown(document.body);
  first.uninstall();
  for (const { unmount } of views) unmount();
  await pass(1);
  expect([call.answer.code, (await hung.started).aborted, vi.getTimerCount()]).toEqual([
    'unavailable',
    true,
    0,
  ]);

  const second = install();
  await mountTool({ confirm: () => true });
  expect(await second.call('greet')).toBe('hello');
});

test('a unit test can answer an ApprovalDialog', async () => {
  const { call } = install();
  function Pay() {
    const { confirm, request } = useToolConfirmation();
    useWebMcp(tool({ name: 'pay', confirm, execute: () => ({ paid: true }) }));
    return (
      <>
        <input type="checkbox" />
        <ApprovalDialog request={request}>Pay?</ApprovalDialog>
      </>
    );
  }
  render(<Pay />);
  screen.getByRole('checkbox').focus();
  const answer = call('pay');
  const approve = await screen.findByRole('button', { name: 'Approve' });
  screen.getByRole('checkbox').focus();
  fireEvent.click(approve);
  expect([await answer, screen.queryByRole('dialog')]).toEqual([{ paid: true }, null]);
});
