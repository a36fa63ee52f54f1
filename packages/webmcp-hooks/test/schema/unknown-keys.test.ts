import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as Effect from 'effect/Schema';
import Type from 'typebox';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { matching } from '../helpers';
import { echo, field } from './echo';

const effect = (schema) => Effect.toStandardJSONSchemaV1(Effect.toStandardSchemaV1(schema));
const having = (...keys) => ({ properties: Object.fromEntries(keys.map((key) => [key, {}])) });

test.each([
  ['JSON Schema', { properties: { rows: { items: having('minPrice') } } }],
  ['TypeBox', Type.Object({ rows: Type.Array(Type.Object({ minPrice: Type.Optional(Type.Number()) })) })],
  ['Zod', z.object({ rows: z.array(z.object({ minPrice: z.number().optional() })) })],
  ['ArkType', type({ rows: type({ 'minPrice?': 'number' }).array() })],
  [
    'Valibot',
    toStandardJsonSchema(v.object({ rows: v.array(v.object({ minPrice: v.optional(v.number()) })) })),
  ],
  [
    'Effect',
    effect(
      Effect.Struct({ rows: Effect.Array(Effect.Struct({ minPrice: Effect.optionalKey(Effect.Finite) })) }),
    ),
  ],
])('%s refuses a misspelt key at any depth, and names the right one', async (_library, schema) => {
  const { send, execute } = await echo(schema);
  expect([
    await send({ rows: [{}, { min_price: 5 }] }),
    await send({ rows: [], row: 1 }),
    execute.mock.calls,
  ]).toEqual([
    matching('invalid_input', /rows\.1\.min_price: not allowed.*: minPrice\.$/),
    matching('invalid_input', /row: not allowed.*: rows\.$/),
    [],
  ]);
  expect(await send({ rows: [{ minPrice: 5 }] })).toEqual({ rows: [{ minPrice: 5 }] });
});

test.each([
  ['additionalProperties: true', { ...having('a'), additionalProperties: true }],
  ['a schema for other keys', { allOf: [having('a'), { additionalProperties: { type: 'number' } }] }],
  ['unevaluatedProperties', { ...having('a'), unevaluatedProperties: true }],
  ['propertyNames', { ...having('a'), propertyNames: { maxLength: 9 } }],
  ['no listed property', { type: 'object', properties: {} }],
  ['a branch that lists none', { anyOf: [having('a'), { type: 'object' }] }],
  ['only a condition', { if: having('a'), else: false }],
  ['z.looseObject', z.looseObject({ a: z.number() })],
  ['v.looseObject', toStandardJsonSchema(v.looseObject({ a: v.number() }))],
  ["ArkType's index signature", type({ a: 'number', '[string]': 'unknown' })],
  [
    "Effect's rest",
    effect(
      Effect.StructWithRest(Effect.Struct({ a: Effect.Finite }), [
        Effect.Record(Effect.String, Effect.Unknown),
      ]),
    ),
  ],
])('a schema with %s takes any key', async (_what, schema) => {
  expect(await (await echo(schema)).send({ a: 1, other: 2 })).toEqual({ a: 1, other: 2 });
});

const tagged = (kind, key) => ({ properties: { kind: { const: kind }, [key]: {} } });
// oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
const condition = { if: tagged('x', 'flag'), then: having('b'), else: having('c') };
const number = z.number();

test.each([
  ['allOf', { allOf: [having('b'), having('c')] }, { b: 1, c: 1 }, { b: 1, d: 1 }],
  [
    'allOf, for a field of both parts',
    { allOf: [field(having('b')), field(having('c'))] },
    { a: { b: 1, c: 1 } },
    { a: { d: 1 } },
  ],
  [
    'an intersection',
    z.intersection(z.object({ b: number }), z.object({ c: number })),
    { b: 1, c: 1 },
    { b: 1, c: 1, d: 1 },
  ],
  ['if', condition, { kind: 'x', b: 1 }, { kind: 'y', b: 1 }],
  [
    'a tagged union',
    { oneOf: [tagged('x', 'b'), tagged('y', 'c')] },
    { kind: 'x', b: 1 },
    { kind: 'x', c: 1 },
  ],
  ['two branches that match', { anyOf: [having('b'), having('c')] }, { b: 1, c: 1 }, { d: 1 }],
  [
    'branches that only require',
    { ...having('b'), anyOf: [{ required: ['b'] }, { required: ['c'] }] },
    { c: 1 },
    { b: 1, d: 1 },
  ],
  ['a nullable object', z.object({ b: number }).nullable(), { b: 1 }, { b: 1, d: 1 }],
  [
    'a union that coerces',
    z.union([z.object({ b: z.coerce.number() }), z.object({ c: number })]),
    { b: '1' },
    { b: '1', d: 1 },
  ],
  [
    'a record of objects',
    z.record(z.string(), z.object({ b: number })),
    { any: { b: 1 } },
    { any: { b: 1, d: 1 } },
  ],
  [
    'a transform that renames',
    z.object({ b: number }).transform(({ b }) => ({ c: b })),
    { b: 1 },
    { b: 1, c: 1 },
  ],
  [
    'a preprocess that renames',
    z.preprocess(({ old, ...rest }) => ({ b: old, ...rest }), z.object({ b: number })),
    { old: 1 },
    { b: 1, d: 1 },
  ],
  ['patternProperties', { ...having('b'), patternProperties: { '^x-': {} } }, { 'x-1': 1 }, { y: 1 }],
  ['dependentSchemas', { ...having('b'), dependentSchemas: { b: having('c') } }, { b: 1, c: 1 }, { c: 1 }],
  ['a tuple', { prefixItems: [having('b')], items: having('c') }, [{ b: 1 }, { c: 1 }], [{ c: 1 }]],
  ['JSON text', { type: 'object', ...having('b') }, '{"b":1}', '{"d":1}'],
])('with %s, only what applies names keys', async (_what, part, known, unknown) => {
  const { send } = await echo(part instanceof z.ZodType ? z.object({ a: part }) : field(part));
  expect([(await send({ a: known })).error, await send({ a: unknown })]).toEqual([
    undefined,
    matching('invalid_input', /not allowed/),
  ]);
});

test('it changes neither what is published, nor which branch matches, nor the check of results', async () => {
  const inputSchema = { type: 'object', oneOf: [having('a'), having('b')] };
  const union = await echo(inputSchema);
  expect([union.agent.tools[0].inputSchema.additionalProperties, (await union.send({ a: 1 })).error]).toEqual(
    [undefined, expect.stringContaining('2 matches')],
  );
  const { send } = await echo(undefined, { outputSchema: having('a') });
  expect(await send({ other: 1 })).toEqual({ other: 1 });
});
