import { renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { readAgentView, useAgentView } from 'webmcp-hooks';
import { z } from 'zod';
import { install, mountTool, takeLogs } from '../helpers';
import { echo } from '../schema/echo';

const annotations = { readOnlyHint: true };
const EMPTIED = [
  ['Map', () => new Map([['a', 1]])],
  ['Set', () => new Set([1])],
  ['Error', () => new RangeError('No')],
  ['Response', () => new Response('{}')],
];

async function answerOf(options) {
  const { call } = install();
  await mountTool(options);
  return call('greet');
}

test.each(EMPTIED)('a read-only tool that returns a %s throws, with the cure', async (kind, execute) => {
  vi.stubEnv('NODE_ENV', 'production');
  const onError = vi.fn();
  await expect(answerOf({ execute, annotations, onError, explainError: () => 'Hidden.' })).rejects.toThrow(
    new RegExp(`\\(${String(kind)}\\).*Return plain data`),
  );
  expect(onError).toHaveBeenCalledOnce();
});

test.each(EMPTIED)('a %s from a write, or inside a result, succeeds with a warning', async (kind, make) => {
  expect(await answerOf({ execute: make })).toEqual({});
  expect(await answerOf({ execute: () => ({ list: [make()] }), annotations })).toEqual({ list: [{}] });
  expect(takeLogs()).toEqual(Array(2).fill(expect.stringContaining(`(${String(kind)})`)));
  vi.stubEnv('NODE_ENV', 'production');
  expect(await answerOf({ execute: make })).toEqual({});
});

test('dates, URLs, instances and empty objects are no cause for either', async () => {
  const execute = () => [new Date(0), new URL('https://a.example'), new (class Empty {})(), {}];
  expect(await answerOf({ execute, annotations })).toEqual([
    new Date(0).toJSON(),
    'https://a.example/',
    {},
    {},
  ]);
});

test('what a Standard Schema makes of a result goes through JSON', async () => {
  const making = (transform) => ({
    outputSchema: z.object({ a: z.any().overwrite(transform) }),
    execute: () => ({ a: 1 }),
    annotations,
  });
  await expect(answerOf(making(BigInt))).rejects.toThrow(/JSON cannot carry/);
  expect(await answerOf(making(() => new Date(0)))).toEqual({ a: new Date(0).toJSON() });
});

test('bytes in a result are a warning in development', async () => {
  const { send } = await echo(undefined, { execute: () => ({ image: new Uint8Array(2) }) });
  await send({});
  expect(takeLogs()).toEqual([expect.stringMatching(/Uint8Array.*one key per byte.*base64/)]);
});

test('a result or a view of 110,000 characters gives one warning, in development only', async () => {
  const { call } = install();
  const text = 'x'.repeat(110_000);
  await mountTool({ execute: () => text });
  await mountTool({ name: 'look', result: readAgentView });
  renderHook(() => useAgentView('text', () => text));
  const callAll = () => Promise.all(['greet', 'look', 'greet', 'look'].map((name) => call(name)));
  vi.stubEnv('NODE_ENV', 'production');
  await callAll();
  expect(takeLogs()).toEqual([]);
  vi.unstubAllEnvs();
  await callAll();
  expect(takeLogs()).toEqual([
    expect.stringMatching(/"greet" has 110002/),
    expect.stringMatching(/^The view has 110/),
  ]);
});
