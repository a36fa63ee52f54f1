import Ajv from 'ajv/dist/2020';
import { renderHook } from '@testing-library/react';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { useWebMcp } from 'webmcp-hooks';
import { z } from 'zod';
import { failure, install, mountTool, settle, takeLogs, tool, withTicketField } from '../helpers';
import { echo, field } from './echo';

const valibot = v.strictObject({ qty: v.pipe(v.number(), v.minValue(1)), size: v.picklist(['m', 's']) });

describe.each([
  [
    'JSON Schema',
    {
      type: 'object',
      properties: { qty: { type: 'number', minimum: 1 }, size: { enum: ['m', 's'] } },
      required: ['qty', 'size'],
      additionalProperties: false,
    },
  ],
  ['Zod', z.strictObject({ qty: z.number().min(1), size: z.enum(['m', 's']) })],
  ['ArkType', type({ qty: 'number >= 1', size: "'m' | 's'", '+': 'reject' })],
  ['Valibot', toStandardJsonSchema(valibot)],
])('%s', (_library, schema) => {
  test('publishes the same shape, and lets valid input through', async () => {
    const { agent, send } = await echo(schema);
    expect(agent.tools[0].inputSchema).toMatchObject({
      type: 'object',
      properties: { qty: { type: 'number', minimum: 1 }, size: { enum: ['m', 's'] } },
      required: ['qty', 'size'],
      additionalProperties: false,
    });
    expect(await send({ qty: 1, size: 's' })).toEqual({ qty: 1, size: 's' });
  });

  test('names each field, its rule and the allowed values', async () => {
    const { execute, send } = await echo(schema);
    const { code, error } = await send({ qty: -5, size: 'xl', extra: 1 });
    expect(code).toBe('invalid_input');
    for (const part of [/qty: [^:]*(:[^:]*)?1/, /size: .*"m".*"s"/, /extra/]) expect(error).toMatch(part);
    expect(execute).not.toHaveBeenCalled();
  });

  test('echoes no long input', async () => {
    const { send } = await echo(schema);
    const { error } = await send({ qty: 1, size: 'x'.repeat(5000), ['y'.repeat(5000)]: 1 });
    expect(error).toContain('size');
    expect(error).not.toMatch(/x{100}|y{100}/);
    expect(error.length).toBeLessThan(1000);
  });
});

describe('Standard Schema', () => {
  test.each([
    ['bare Valibot', valibot, /cannot describe itself.*toStandardJsonSchema/],
    ['a string root', z.string(), /must describe an object/],
    ['a type that JSON lacks', z.object({ when: z.date() }), /Date cannot be represented/],
  ])('%s is a registration error', async (_case, inputSchema, message) => {
    install();
    expect((await mountTool({ inputSchema })).result.current.error.message).toMatch(message);
    expect(takeLogs()).toHaveLength(1);
  });

  test('defaults, transforms and async checks are applied once', async () => {
    const check = vi.fn(async (id) => id !== 'gone');
    const double = vi.fn((n) => n * 2);
    const { agent, send } = await echo(
      z.object({ n: z.number().default(2).transform(double), id: z.string().refine(check, 'is gone') }),
    );
    expect(agent.tools[0].inputSchema.required).toEqual(['id']);
    expect(await send({ id: 'a' })).toEqual({ n: 4, id: 'a' });
    expect([check.mock.calls.length, double.mock.calls.length]).toEqual([1, 1]);
    expect(await send({ id: 'gone' })).toEqual(failure('invalid_input', 'Invalid input. id: is gone.'));
  });

  test('an inline schema registers once per content, and its latest checks apply', async () => {
    const agent = install();
    const { rerender } = renderHook(
      ({ max, banned }) =>
        useWebMcp(
          tool({
            inputSchema: z.object({
              n: z
                .number()
                .max(max)
                .refine((n) => n !== banned),
            }),
          }),
        ),
      { initialProps: { max: 9, banned: 1 } },
    );
    rerender({ max: 9, banned: 2 });
    expect(agent.registrations).toHaveLength(1);
    expect((await agent.call('greet', { n: 2 })).code).toBe('invalid_input');
    rerender({ max: 5, banned: 2 });
    await settle();
    expect(agent.registrations).toHaveLength(2);
  });
});

test('an inline schema re-registers for a new default, but not for one that is random', async () => {
  const agent = install();
  const { rerender } = renderHook(
    (id) => useWebMcp(tool({ inputSchema: z.object({ id: z.number().default(id) }) })),
    { initialProps: 1 },
  );
  rerender(2);
  expect(agent.registrations).toHaveLength(2);
  let last = 2;
  for (let count = 0; count < 10; count++) rerender(() => ++last);
  await settle();
  expect(agent.registrations).toHaveLength(3);
});

describe('JSON Schema', () => {
  test('that leaves out type still refuses an array', async () => {
    const { send } = await echo({ required: ['id'] });
    expect(await send([])).toEqual(failure('invalid_input', expect.stringContaining('must be an object')));
  });

  test('is never written to, and may hold undefined members', async () => {
    const schema = Object.freeze({ ...field(Object.freeze({ type: 'string' })), required: undefined });
    expect((await (await echo(schema)).send({ a: 1 })).code).toBe('invalid_input');
  });

  test('gives the pattern and the path, through $ref and in any script', async () => {
    const { send } = await echo({
      properties: { 'größe/名': { items: { $ref: '#/$defs/sku' } } },
      $defs: { sku: { pattern: '^[A-Z]+$' } },
    });
    expect((await send({ 'größe/名': ['OK', 'no'] })).error).toBe(
      'Invalid input. größe/名.1: must match the pattern ^[A-Z]+$.',
    );
  });

  test('names a missing field by its path', async () => {
    const { send } = await echo(field({ required: ['id'] }));
    expect((await send({ a: {} })).error).toBe('Invalid input. a.id: is required.');
  });

  test('counts the faults that do not fit', async () => {
    const { send } = await echo(field({ items: { type: 'string' } }));
    expect((await send({ a: Array(500).fill(1) })).error).toMatch(
      /^Invalid input\. a\.0: .* And \d+ more\.$/,
    );
  });

  test.each([{ $ref: '#/nowhere' }, { pattern: '(' }])(
    'that is broken, as %j, is an exception and runs nothing',
    async (schema) => {
      const onError = vi.fn();
      const { execute, send } = await echo(field(schema), { onError });
      await expect(send({ a: 'x' })).rejects.toThrow(/\$ref|regular expression/);
      expect(onError).toHaveBeenCalledOnce();
      expect(execute).not.toHaveBeenCalled();
      expect(takeLogs()).toEqual([expect.stringContaining('#/properties/a')]);
    },
  );

  test('validate: false publishes without enforcing', async () => {
    const { agent, send } = await echo(field({ type: 'string' }), {
      validate: false,
      outputSchema: { type: 'array' },
    });
    expect(agent.tools[0].inputSchema).toEqual(withTicketField(field({ type: 'string' })));
    expect(await send({ a: 1 })).toEqual({ a: 1 });
  });

  test('uniqueItems is exact, nested and under not', async () => {
    const unique = { uniqueItems: true, items: { uniqueItems: true } };
    const { agent } = await echo({ properties: { a: unique, b: { not: unique } } });
    const { execute } = agent.registrations[0];
    const distinct = (items) => new Set(items.map(String)).size === items.length;
    const lists = fc.array(fc.array(fc.nat(3), { maxLength: 3 }), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(lists, async (list) => {
        const valid = distinct(list) && list.every(distinct);
        expect([!(await execute({ a: list })).isError, !(await execute({ b: list })).isError]).toEqual([
          valid,
          !valid,
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(
      (
        await execute({
          a: [
            { x: 1, y: 2 },
            { y: 2, x: 1 },
          ],
        })
      ).error,
    ).toMatch(/a: must not hold the same item twice/);
  });

  // These would not end at all at quadratic or exponential cost.
  test.each([
    [
      '200,000 unique items',
      { uniqueItems: true },
      Array.from({ length: 200_000 }, (_, id) => ({ id })),
      undefined,
    ],
    ['200,000 wrong items', { items: { type: 'string' } }, Array(200_000).fill(1), 'invalid_input'],
    [
      '200,000 unknown keys',
      { additionalProperties: false },
      Object.fromEntries(Array.from({ length: 200_000 }, (_, key) => [key, 1])),
      'invalid_input',
    ],
    ['a crafted URL', { format: 'url' }, `http://${'a'.repeat(200)} `, 'invalid_input'],
    ['half an emoji as a key', { additionalProperties: false }, { '\ud83d': 1 }, 'invalid_input'],
  ])('answers %s', async (_case, schema, a, code) => {
    const { send } = await echo(field(schema), { execute: () => ({}) });
    expect((await send({ a })).code).toBe(code);
  });
});

describe('outputSchema', () => {
  test('is published on a draft host, and enforced on the JSON of the result', async () => {
    install({ host: 'draft' });
    const outputSchema = { ...field({ type: 'string' }), additionalProperties: false };
    const onError = vi.fn();
    const { update } = await mountTool({
      outputSchema,
      onError,
      annotations: { readOnlyHint: true },
      execute: () => ({ a: new Date(0), b: undefined }),
    });
    const [handle] = await document.modelContext.getTools();
    expect(handle.outputSchema).toEqual({ type: 'object', anyOf: [outputSchema, expect.any(Object)] });
    expect(await document.modelContext.executeTool(handle)).toBe('{"a":"1970-01-01T00:00:00.000Z"}');
    update({ execute: () => ({ a: 1 }) });
    expect([JSON.parse(await document.modelContext.executeTool(handle)).code, takeLogs().length]).toEqual([
      'failed',
      1,
    ]);
    expect(onError.mock.calls[0][0].message).toMatch(/"greet" does not match its outputSchema\. a: /);
  });

  const list = {
    type: 'object',
    properties: { id: { $ref: '#/$defs/id' }, same: { $ref: '#/properties/id' }, next: { $ref: '#' } },
    required: ['id'],
    additionalProperties: false,
    $defs: { id: { type: 'integer' } },
  };
  test.each([
    [list, { id: 1, same: 2, next: { id: 3 } }, { id: 1, next: failure('busy', 'Nested.') }],
    [
      { ...list, $id: 'https://a.example/list' },
      { id: 1, same: 2 },
      { id: 1, same: 'x' },
    ],
    [z.array(z.string()), ['a'], { id: 1 }],
  ])(
    'is published so that results and failures satisfy it, and nothing else does: %#',
    async (outputSchema, good, bad) => {
      const { agent, send } = await echo(undefined, { outputSchema, basedOn: () => 1 });
      const satisfies = new Ajv({ strict: false }).compile(agent.tools[0].outputSchema);
      expect([good, await send({}), bad].map((value) => satisfies(value))).toEqual([true, true, false]);
    },
  );

  test('as a Standard Schema sends the parsed result', async () => {
    const { send } = await echo(undefined, { outputSchema: z.object({ id: z.string() }) });
    expect(await send({ id: 'a', secret: 1 })).toEqual({ id: 'a' });
  });
});

describe('limits', () => {
  const nested = (levels) => (levels === 1 ? {} : { a: nested(levels - 1) });
  const sized = (characters) => ({ a: 'x'.repeat(characters - '{"a":""}'.length) });

  test.each([
    ['64 levels', nested(64), nested(65)],
    ['8 million characters', sized(8_000_000), sized(8_000_001)],
    ['__proto__', { a: { constructor: 1 } }, JSON.parse('{"a":{"__proto__":{"admin":true}}}')],
  ])('%s, even with validate: false', async (limit, within, beyond) => {
    const { send } = await echo(undefined, { validate: false, execute: () => 'ran' });
    expect(await send(within)).toBe('ran');
    expect(await send(beyond)).toEqual(failure('invalid_input', expect.stringContaining(limit)));
  });
});

test('a field that only `if` names counts as evaluated when the condition holds', async () => {
  const { send } = await echo({
    type: 'object',
    if: { properties: { a: { const: 1 } } },
    unevaluatedProperties: false,
  });
  expect([await send({ a: 1 }), (await send({ a: 2 })).code]).toEqual([{ a: 1 }, 'invalid_input']);
});
