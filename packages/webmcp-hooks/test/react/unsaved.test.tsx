import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import * as React from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useAgentView, useArrival, useFormTool, useNavigationTool } from 'webmcp-hooks';
import { z } from 'zod';
import { deferred, install, installOnClock, matching, pass, settle } from '../helpers';

const type = (value) => fireEvent.input(screen.getByLabelText('Comment'), { target: { value } });

function Go(options) {
  useArrival('here');
  useNavigationTool({ name: 'go', description: 'Goes.', to: () => 'here', navigate() {}, ...options });
  return null;
}

function Declared() {
  useAgentView('reply', () => undefined, { dirty: true });
  return null;
}

describe.each([
  ['a dirty part', <Declared key="part" />, () => {}],
  ['loose typing', <input key="field" aria-label="Comment" />, () => type('Half')],
])('%s in a hidden <Activity>', (_what, content, work) => {
  test.for([
    ['counts', '/', 'busy'],
    ['does not count if a change of path hid it', '/next', undefined],
  ])('%s', async ([, path, code], { skip }) => {
    skip(!React.Activity, 'React 18 has no <Activity>.');
    const agent = install();
    const page = (mode) => [
      <Go key="go" />,
      <React.Activity key="tab" mode={mode}>
        {content}
      </React.Activity>,
    ];
    const { rerender } = render(page('visible'));
    work();
    history.pushState(null, '', path);
    rerender(page('hidden'));
    expect((await agent.call('go')).code).toBe(code);
    rerender(<Go key="go" />);
    await settle();
    expect(await agent.call('go')).toHaveProperty('view');
  });
});

test('discardTyping is published and taken off, and overrides neither dirty nor later typing', async () => {
  const agent = install();
  const place = deferred();
  const to = vi.fn(() => place.promise);
  render([
    <Go key="go" to={to} inputSchema={z.strictObject({})} />,
    <input key="field" aria-label="Comment" />,
  ]);
  expect(agent.tools[0].inputSchema.properties.discardTyping.type).toBe('boolean');
  type('Half');
  const answer = agent.call('go', { discardTyping: true });
  await settle();
  type('Half a thought');
  place.resolve('here');
  expect(await answer).toEqual(matching('busy', /"Comment".*discardTyping: true/));
  expect(to.mock.calls[0][0]).toEqual({});

  render(<Declared />);
  expect(await agent.call('go', { discardTyping: true })).toEqual(
    matching('busy', /unsaved work in "reply"/),
  );
});

test.each([
  ['fill and no dirty', { fill() {} }, true],
  ['fill and dirty', { fill() {}, dirty: false }, false],
  ['no fill', {}, false],
])('loose typing stops a form with %s: %s', async (_what, options, isStopped) => {
  const { send } = installOnClock();
  render(<input aria-label="Comment" />);
  const { result } = renderHook(() => useFormTool({ name: 'form', description: 'A form.', ...options }));
  type('Half');
  const call = await send('form');
  await pass(1000);
  expect([call.answer.code === 'busy', !result.current.draft]).toEqual([isStopped, isStopped]);
});

test("a save that rejects with Next.js's redirect closes the draft, and answers where it led", async () => {
  const { send } = installOnClock();
  const { result } = renderHook(() => useFormTool({ name: 'form', description: 'A form.' }));
  const call = await send('form');
  const redirect = Object.assign(new Error('NEXT_REDIRECT'), { digest: 'NEXT_REDIRECT;push;/done;307;' });
  await act(() => expect(result.current.submit(Promise.reject(redirect))).rejects.toBe(redirect));
  expect([call.answer, result.current.draft]).toEqual([{ redirectedTo: '/done' }, null]);
});
