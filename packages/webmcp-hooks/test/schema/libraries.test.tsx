import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as Effect from 'effect/Schema';
import Type from 'typebox';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import * as yup from 'yup';
import { z } from 'zod';
import { z as z41 } from 'zod41';
import { install, mountTool, takeLogs } from '../helpers';
import { echo } from './echo';

const effect = () => Effect.Struct({ a: Effect.String });
const valibot = (...actions) => toStandardJsonSchema(v.object({ a: v.pipe(v.string(), ...actions) }));

test.each([
  ['TypeBox', Type.Object({ a: Type.String() })],
  [
    'a cyclic TypeBox',
    Type.Cyclic({ N: Type.Object({ a: Type.String(), next: Type.Optional(Type.Ref('N')) }) }, 'N'),
  ],
  ['Effect with both wrappers', Effect.toStandardJSONSchemaV1(Effect.toStandardSchemaV1(effect()))],
  [
    'Valibot with trim and check after a transform',
    valibot(
      v.transform((value) => value),
      v.trim(),
      v.check(Boolean),
    ),
  ],
])('%s is published and enforced', async (_library, schema) => {
  const { agent, send } = await echo(schema);
  expect(agent.tools[0].inputSchema).toMatchObject({ type: 'object', properties: { a: { type: 'string' } } });
  expect([await send({ a: 'x' }), (await send({ a: 1 })).error]).toEqual([
    { a: 'x' },
    expect.stringContaining('a: '),
  ]);
});

test.each([
  ['Zod 4.1', z41.object({}), /Zod 4\.2 or later/],
  ['Yup', yup.object({ a: yup.string() }), /cannot describe itself/],
  ['bare Effect', effect(), /Effect with both/],
  ['Effect that only validates', Effect.toStandardSchemaV1(effect()), /Effect with both/],
  ['Effect that only describes', Effect.toStandardJSONSchemaV1(effect()), /Effect with both/],
  ["Valibot's trim", valibot(v.trim()), /"trim".*after v\.transform/],
  ["Valibot's check", valibot(v.check(Boolean)), /"check".*after v\.transform/],
])('%s is a registration error with a cure', async (_what, inputSchema, cure) => {
  install();
  expect((await mountTool({ inputSchema })).result.current.error.message).toMatch(cure);
  expect(takeLogs()).toHaveLength(1);
});

test.each([
  ['JSON Schema', { properties: { minPrice: {}, query: {} }, additionalProperties: false }],
  [
    'unevaluatedProperties',
    { allOf: [{ properties: { minPrice: {}, query: {} } }], unevaluatedProperties: false },
  ],
  ['Zod', z.strictObject({ minPrice: z.number(), query: z.string() }).partial()],
  ['ArkType', type({ 'minPrice?': 'number', 'query?': 'string', '+': 'reject' })],
  ['Valibot', toStandardJsonSchema(v.partial(v.strictObject({ minPrice: v.number(), query: v.string() })))],
])('with %s, the refusal of an unknown key names the allowed ones, once', async (_library, schema) => {
  const { error } = await (await echo(schema)).send({ min_price: 5, q: 'a' });
  expect(error).toMatch(/min_price.*minPrice, query/);
  expect(error.split('minPrice')).toHaveLength(2);
});

test("Zod's datetime takes an offset only when told to", async () => {
  const input = { at: '2027-03-01T09:00:00+01:00' };
  const answer = async (options) => (await echo(z.object({ at: z.iso.datetime(options) }))).send(input);
  expect([(await answer()).code, await answer({ offset: true })]).toEqual(['invalid_input', input]);
});
