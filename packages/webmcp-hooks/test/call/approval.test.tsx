import { renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { deferred, install, mountTool, pause, settle, slowHandler, tool } from '../helpers';

/** A call to a serial tool that waits behind another call until `free` is called. */
async function queued(options) {
  const agent = install();
  const blocker = slowHandler();
  const execute = vi.fn((input) => input);
  await mountTool({ name: 'blocker', serial: true, execute: blocker.execute });
  await mountTool({ name: 'other', serial: true });
  const { update } = await mountTool({ serial: true, execute, ...options });
  const blocking = agent.call('blocker');
  const answer = agent.call('greet', { n: 5 });
  await blocker.started;
  await pause();
  return { agent, answer, execute, update, free: () => (blocker.resolve(), blocking) };
}

test.each([true, false])(
  'a waiting call whose tool gains confirm asks, and frees the queue meanwhile: %s',
  async (approves) => {
    const { agent, answer, execute, update, free } = await queued();
    const person = deferred();
    const confirm = vi.fn(() => person.promise);
    update({ confirm });
    await free();
    expect(await agent.call('other')).toBe('hello');
    expect([confirm.mock.calls.length, execute.mock.calls.length]).toEqual([1, 0]);
    person.resolve(approves);
    expect(await answer).toMatchObject(approves ? { n: 5 } : { code: 'declined' });
  },
);

const upTo = (max) => z.object({ n: z.number().refine((n) => n <= max, 'is too many') });

test('a waiting call must pass a refinement that has become stricter', async () => {
  const { answer, execute, update, free } = await queued({ inputSchema: upTo(9) });
  update({ inputSchema: upTo(2) });
  await free();
  expect([(await answer).error, execute.mock.calls]).toEqual(['Invalid input. n: is too many.', []]);
});

/** Changes the props of a tool with an inline schema while the person looks at its first request. */
async function changeWhileAsking(schemaOf, before, after, input = { n: 5 }) {
  const agent = install();
  const person = deferred();
  const confirm = vi.fn(() => person.promise);
  const execute = vi.fn(() => 'ran');
  const { rerender } = renderHook(
    (props) => useWebMcp(tool({ inputSchema: schemaOf(props), confirm, execute })),
    {
      initialProps: before,
    },
  );
  const call = agent.call('greet', input);
  await vi.waitFor(() => expect(confirm).toHaveBeenCalled());
  rerender(after);
  await settle();
  person.resolve(true);
  const answer = await call;
  return { answer, asked: confirm.mock.calls.map(([input]) => input), ran: execute.mock.calls[0]?.[0] };
}

test.each([
  [
    'a default',
    (quantity) => z.object({ quantity: z.number().default(quantity) }),
    [{ quantity: 1 }, { quantity: 50 }],
  ],
  ['a new field', (n) => z.object(n > 1 ? { gift: z.boolean().default(true) } : {}), [{}, { gift: true }]],
  [
    'a nested date',
    (day) =>
      z.object({
        trip: z
          .object({
            on: z
              .number()
              .default(day)
              .transform((ms) => new Date(ms)),
          })
          .prefault({}),
      }),
    [{ trip: { on: new Date(1) } }, { trip: { on: new Date(50) } }],
  ],
])('the person is asked again when %s changes what the input means', async (_what, schemaOf, expected) => {
  const { asked, ran } = await changeWhileAsking(schemaOf, 1, 50, {});
  expect(asked).toEqual(expected);
  expect(ran).toBe(asked[1]);
});

test.each([
  ['nothing', 9, 9],
  ['a bound that the input still meets', 9, 8],
])('with a computed default and a change of %s, the person is asked once', async (_what, before, after) => {
  const schemaOf = (max) =>
    z.object({ n: z.number().max(max), key: z.string().default(() => crypto.randomUUID()) });
  const { asked, ran } = await changeWhileAsking(schemaOf, before, after);
  expect(asked).toHaveLength(1);
  expect(ran).toBe(asked[0]);
});

test('an approval does not excuse input from a refinement that has become stricter', async () => {
  const { answer, ran } = await changeWhileAsking(upTo, 9, 2);
  expect([answer.code, ran]).toEqual(['invalid_input', undefined]);
});
