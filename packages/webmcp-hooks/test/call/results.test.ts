import { renderHook } from '@testing-library/react';
import { AxiosError } from 'axios';
import { describe, expect, test, vi } from 'vitest';
import { readAgentView, ToolError, useAgentView, useAgentViewTool, versionOf } from 'webmcp-hooks';
import { callTool } from 'webmcp-hooks/core';
import { z } from 'zod';
import { install, matching, mountTool, takeLogs } from '../helpers';

const annotations = { readOnlyHint: true };

async function answerOf(options) {
  const { call } = install();
  await mountTool(options);
  return call('greet');
}

class Price {
  cents = 5;
  format = () => '0.05';
}
class Hidden {
  #value = 1;
  read = () => this.#value;
}
const form = new FormData();
form.append('a', 'b');

/** Each way in which an app's value leaves the page. It gives what arrives, or rejects with what the developer hears. */
const WAYS = {
  'an answer': (value) =>
    answerOf({ annotations, execute: () => ({ value }) }).then((answer) => answer.value),
  async 'the data of a failure'(value) {
    const onError = vi.fn();
    const { data } = await answerOf({
      onError,
      execute: () => Promise.reject(new ToolError('No.', { data: { value } })),
    });
    return takeLogs().length ? Promise.reject(onError.mock.calls[0][0]) : data.value;
  },
  async 'the view'(value) {
    const [{ call }, onError] = [install(), vi.fn()];
    renderHook(() => (useAgentView('part', () => ({ value })), useAgentViewTool({ onError })));
    const { view } = await call('get_current_view');
    return takeLogs().length ? Promise.reject(onError.mock.calls[0][0]) : view.part.value;
  },
};

const CONVERTED = [
  ['a Set', new Set(['a']), ['a']],
  ['a Map', new Map([['a', new Set([1n])]]), [['a', ['1']]]],
  [
    'URLSearchParams',
    new URLSearchParams('a=1&a=2'),
    [
      ['a', '1'],
      ['a', '2'],
    ],
  ],
  ['FormData', form, [['a', 'b']]],
  ['bytes', new Uint8Array([1, 2]), [1, 2]],
  [
    'what has toJSON',
    [new Date(0), new URL('https://a.example')],
    [new Date(0).toJSON(), 'https://a.example/'],
  ],
  ['an instance', new Price(), { cents: 5 }],
  ['an empty object, and one that is there twice', Array(2).fill({}), [{}, {}]],
];
const REFUSED = [
  ['a promise', Promise.resolve(), /a promise/],
  ['an element', Object.assign(document.createElement('p'), { __reactProps: {} }), /HTMLParagraphElement/],
  ['a file', new File([], 'a'), /File/],
  ['an iterator', [1].values(), /cannot see/],
  ['a request', Object.assign(new XMLHttpRequest(), { tracked: true }), /XMLHttpRequest/],
  ['a class with only private fields', new Hidden(), /Hidden/],
  ['an AxiosError', new AxiosError('No', 'E', { headers: { Authorization: 'secret' } }), /an Error/],
  ['an axios response', { data: 1, status: 200, headers: {}, config: {} }, /an HTTP response/],
];

describe.each(Object.entries(WAYS))('in %s', (_way, send) => {
  test.each(CONVERTED)('%s is converted', async (_what, value, json) => {
    expect(await send(value)).toEqual(json);
  });

  test.each(REFUSED)('%s is an error that gives its path', async (_what, value, words) => {
    await expect(send([value])).rejects.toThrow(new RegExp(`the value\\.value\\.0 is .*${words.source}`));
  });
});

test.each(CONVERTED)('%s has the version of its JSON', (_what, value, json) => {
  expect(versionOf(value)).toBe(versionOf(json));
});

test.each(REFUSED)('%s has no version, since no change of it would show', async (_what, value, words) => {
  expect(() => versionOf({ value })).toThrow(words);
  await expect(answerOf({ basedOn: () => ({ value }), explainError: () => 'Hidden.' })).rejects.toThrow(
    words,
  );
});

test('what a Standard Schema makes of a result is converted too', async () => {
  const outputSchema = z.object({ a: z.any().overwrite(BigInt) });
  expect(await answerOf({ outputSchema, execute: () => ({ a: 1 }), annotations })).toEqual({ a: '1' });
});

test.each(['chromium', 'draft'])('an empty string arrives as one on the host %s', async (host) => {
  install({ host });
  await mountTool({ execute: () => '' });
  expect(await callTool('greet')).toBe('');
});

describe('an exception that nothing explains', () => {
  const crash = () => JSON.parse('secret');

  test.each([
    ['a read', { annotations, execute: crash }, /Nothing was changed/],
    ['a write', { execute: crash }, /may have happened/],
    ['a write that has not started', { confirm: crash }, /did not happen/],
  ])(
    'in %s is a failure in fixed words, and goes to onError and the console',
    async (_where, options, words) => {
      install();
      const onError = vi.fn();
      await mountTool({ ...options, onError });
      const answer = await callTool('greet');
      expect(answer).toEqual(matching('failed', words));
      expect(answer.error).not.toContain('secret');
      expect([onError.mock.calls.length, takeLogs()]).toEqual([1, [expect.stringContaining('secret')]]);
    },
  );

  test("rejects with errors: 'throw', and is then not logged", async () => {
    install();
    await mountTool({ execute: crash, errors: 'throw' });
    await expect(callTool('greet')).rejects.toMatchObject({ name: 'UnknownError' });
  });
});

test('a failure has no hidden content on a host that does not need it', async () => {
  const { registrations } = install();
  await mountTool({ execute: () => Promise.reject(new ToolError('No.')) });
  expect(Object.getOwnPropertyNames(await registrations[0].execute({}))).toEqual([
    'isError',
    'code',
    'error',
  ]);
});

test.each([
  ['a short part', 'note', 'Hi', true],
  ['a long part', 'note', 'x'.repeat(1000), false],
  ['a record that the view shares', () => 'Hi', 'Hi', true],
  ['a record that the view does not share', () => 'private', 'Hi', false],
])(
  "a conflict's message about %s has the version only beside the data",
  async (_what, basedOn, text, hasBoth) => {
    renderHook(() => useAgentView('note', () => text));
    const answer = await answerOf({ basedOn });
    expect([
      answer.error.includes(answer.data.version),
      answer.error.includes(text),
      answer.error.includes('Read it again'),
    ]).toEqual([hasBoth, hasBoth, !hasBoth]);
    expect(JSON.stringify(answer)).not.toContain('private');
  },
);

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

test("a webhook's record is no axios response", async () => {
  const { call } = install();
  const webhook = { status: 'active', headers: {}, config: {} };
  await mountTool({ execute: () => webhook });
  expect(await call('greet')).toEqual(webhook);
});
