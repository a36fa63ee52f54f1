import { act, renderHook } from '@testing-library/react';
import Ajv from 'ajv';
import fc from 'fast-check';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useAgentView, useWebMcp, versionOf } from 'webmcp-hooks';
import { z } from 'zod';
import {
  deferred,
  install,
  matching,
  mountTool,
  pause,
  settle,
  slowHandler,
  takeLogs,
  tool,
} from '../helpers';
import { echo } from '../schema/echo';

describe('versionOf', () => {
  test('goes by JSON, in any order of keys', () => {
    const value = { b: [undefined, new Date(0)], a: { y: 1, x: 'é🦊' }, gone: undefined };
    expect(versionOf(value)).toBe(versionOf({ a: { x: 'é🦊', y: 1 }, b: [null, new Date(0).toJSON()] }));
    expect(versionOf(undefined)).toBe(versionOf(null));
  });

  test('sees a change of order in a list, and inside a Map or a Set', () => {
    const values = [
      [1, 2],
      [2, 1],
      { ids: new Set([1]) },
      { ids: new Set([2]) },
      new Map([[1, 2]]),
      new Map([[1, 3]]),
    ];
    expect(new Set(values.map(versionOf)).size).toBe(values.length);
  });

  // A hash of 32 bits would give about ten collisions here.
  test('gives 300,000 similar values different short versions', () => {
    const versions = Array.from({ length: 300_000 }, (_, index) => versionOf([index % 600, index / 600]));
    expect([new Set(versions).size, versions.every(({ length }) => length < 16)]).toEqual([300_000, true]);
  });
});

function mountCart(options) {
  const agent = install();
  const { result } = renderHook(() => {
    const [lines, setLines] = useState({ fox: 1, owl: 1 });
    const execute = (input) => setLines(input.lines);
    useAgentView('lines', () => lines);
    useWebMcp(tool({ basedOn: () => lines, execute, result: () => versionOf(lines), ...options }));
    return { lines, setLines };
  });
  return {
    agent,
    lines: () => result.current.lines,
    edit: (lines) => act(() => result.current.setLines(lines)),
    write: (lines, ifVersion) => agent.call('greet', { lines, ifVersion }),
  };
}

test("a write that would undo the person's edit is refused with the data as it is, and one more call succeeds", async () => {
  const cart = mountCart();
  const read = versionOf(cart.lines());
  cart.edit({ fox: 1 });
  const refusal = await cart.write({ fox: 2, owl: 2 }, read);
  expect([refusal, cart.lines()]).toEqual([
    {
      ...matching('conflict', /must keep it/),
      data: { view: { lines: { fox: 1 } }, version: versionOf({ fox: 1 }) },
    },
    { fox: 1 },
  ]);
  expect(await cart.write({ fox: 2 }, refusal.data.version)).toBe(versionOf({ fox: 2 }));
});

test.each([undefined, null, '', 7, {}])('the version %j is a conflict', async (ifVersion) => {
  expect((await mountCart().write({}, ifVersion)).code).toBe('conflict');
});

test('of two parallel writes on one version, the second is refused', async () => {
  const cart = mountCart();
  const read = versionOf(cart.lines());
  const [, second] = await Promise.all([cart.write({ fox: 2 }, read), cart.write({ owl: 2 }, read)]);
  expect([second.data.view.lines, cart.lines()]).toEqual([{ fox: 2 }, { fox: 2 }]);
});

test('the version is compared before the person is asked, and again after they approve', async () => {
  const person = deferred();
  const confirm = vi.fn(() => person.promise);
  const cart = mountCart({ confirm });
  expect([(await cart.write({}, 'old')).code, confirm.mock.calls]).toEqual(['conflict', []]);
  const answer = cart.write({}, versionOf(cart.lines()));
  await settle();
  cart.edit({ fox: 50 });
  person.resolve(true);
  expect([(await answer).code, cart.lines(), confirm.mock.calls[0][0]]).toEqual([
    'conflict',
    { fox: 50 },
    { lines: {} },
  ]);
});

test('a write that has waited does not run on another page, though its version fits there', async () => {
  const cart = mountCart();
  const blocker = slowHandler();
  await mountTool({ name: 'blocker', execute: blocker.execute });
  const calls = Promise.all([cart.agent.call('blocker'), cart.write({}, versionOf(cart.lines()))]);
  await blocker.started;
  await pause();
  history.replaceState(null, '', '/elsewhere');
  blocker.resolve();
  expect((await calls)[1]).toEqual(matching('conflict', /page changed/));
});

const closed = (key) => ({
  properties: { [key]: { type: 'integer' } },
  required: [key],
  additionalProperties: false,
});

test.each([
  ['no schema', undefined],
  ['a schema that lists no field', { type: 'object' }],
  ['a closed JSON Schema', closed('id')],
  ['a strict Zod schema', z.strictObject({ id: z.int() })],
  ['a union', { oneOf: [closed('id'), closed('name')] }],
])('with %s, agents see ifVersion and the app does not', async (_what, schema) => {
  const basedOn = vi.fn(({ id }) => id);
  const { agent, send } = await echo(schema, { basedOn });
  const ifVersion = versionOf(1);
  expect([await send({ id: 1, ifVersion }), basedOn.mock.calls]).toEqual([{ id: 1 }, [[{ id: 1 }]]]);
  const { properties, required = [] } = agent.tools[0].inputSchema;
  expect(properties.ifVersion).toEqual({ type: 'string', description: expect.stringContaining('version') });
  expect(
    new Ajv({ strict: false, validateSchema: false }).validate(agent.tools[0].inputSchema, {
      id: 1,
      ifVersion,
    }),
  ).toBe(true);
  expect(required).toContain('ifVersion');
});

test('a tool registers again when it gains basedOn, and not when only that function changes', async () => {
  const agent = install();
  const { update } = await mountTool();
  for (const value of [1, 2]) update({ basedOn: () => value });
  expect(agent.registrations.map(({ inputSchema }) => 'ifVersion' in inputSchema.properties)).toEqual([
    false,
    true,
  ]);
});

test.each([
  [10_000, ['current', 'version']],
  [10_001, ['version']],
])('data of %i characters gives %j', async (length, keys) => {
  const { send } = await echo(undefined, { basedOn: 'text' });
  renderHook(() => useAgentView('text', () => 'x'.repeat(length - 2)));
  expect(Object.keys((await send({})).data)).toEqual(keys);
});

test('an async basedOn, and a schema that has its own ifVersion, are errors with a cure', async () => {
  const { send } = await echo(undefined, { basedOn: async () => 1 });
  await expect(send({ ifVersion: versionOf({}) })).rejects.toThrow(/basedOn.*is a promise/);
  const { result } = await mountTool({ name: 'own', basedOn: () => 1, inputSchema: closed('ifVersion') });
  expect([result.current.error.message, takeLogs().length]).toEqual([
    expect.stringContaining('Remove it there'),
    1,
  ]);
});

test("however reads, edits and writes interleave, none of the person's edits is lost", async () => {
  const steps = fc.array(fc.constantFrom('read', 'edit', 'write', 'write', 'wait'), {
    minLength: 5,
    maxLength: 14,
  });
  const outcomes = new Set();
  const cart = mountCart({ confirm: () => pause().then(() => true) });
  const property = fc.asyncProperty(steps, async (kinds) => {
    cart.edit({});
    let seen = {};
    const edits = [];
    const answers = [];
    for (const [id, kind] of kinds.entries()) {
      if (kind === 'read') seen = cart.lines();
      if (kind === 'wait') await Promise.all(answers);
      if (kind === 'write') answers.push(cart.write({ ...seen, [`agent ${id}`]: 1 }, versionOf(seen)));
      if (kind === 'edit') cart.edit((lines) => ({ ...lines, [`person ${id}`]: 1 }));
      if (kind === 'edit') edits.push(`person ${id}`);
    }
    for (const answer of await Promise.all(answers)) outcomes.add(answer.code ?? 'success');
    expect(Object.keys(cart.lines())).toEqual(expect.arrayContaining(edits));
  });
  await fc.assert(property, { seed: 24, numRuns: 30 });
  expect(outcomes).toEqual(new Set(['success', 'conflict']));
});
