import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { matching } from '../helpers';
import { echo, field } from './echo';

const $defs = { withB: { required: ['b'] }, one: { const: 1 } };
const anchored = {
  properties: { a: { $ref: '#count' } },
  $defs: { count: { $anchor: 'count', type: 'integer' } },
};

test.each([
  ['const, for an object', { const: { b: 1, c: [null] } }, { c: [null], b: 1 }, { b: 1, c: [] }],
  ['enum, for objects', { enum: [{ b: 1, c: 2 }, [0], 0] }, { c: 2, b: 1 }, [false]],
  ['enum, for a number', { enum: [0, 'x'] }, 0, false],
  ['const, for an empty object', { const: {} }, {}, []],
  ['enum beside const', { const: 1, enum: [1, 2] }, 1, 2],
  ['constants in a union', { anyOf: [{ const: 2 }, { $ref: '#/$defs/one' }, { type: 'null' }] }, 1, 3],
  ['constants beside another branch', { oneOf: [{ const: 1 }, { const: 2 }, { minimum: 2 }] }, 1, 2],
  ['a constant that two branches have', { oneOf: [{ const: 1 }, { enum: [1, 2] }] }, 2, 1],
  [
    'a constant that its own branch rules out',
    { oneOf: [{ const: 1, type: 'string' }, { const: 2 }, { const: 3 }] },
    2,
    1,
  ],
  ['multipleOf', { multipleOf: 0.1 }, 0.3, 0.35],
  ['exclusiveMinimum', { exclusiveMinimum: 1 }, 1.5, 1],
  ['exclusiveMaximum', { exclusiveMaximum: 1 }, 0.5, 1],
  ['minLength, in code points', { minLength: 2 }, '🦊🦊', '🦊'],
  ['maxLength, in code points', { maxLength: 1 }, '🦊', 'ab'],
  ['minItems', { minItems: 1 }, [1], []],
  ['maxItems', { maxItems: 1 }, [1], [1, 2]],
  ['minProperties', { minProperties: 1 }, { b: 1 }, {}],
  ['maxProperties', { maxProperties: 1 }, { b: 1 }, { b: 1, c: 1 }],
  ['prefixItems', { prefixItems: [{ type: 'null' }], items: false }, [null], [null, 1]],
  ['minContains', { contains: { const: 1 }, minContains: 2 }, [1, 2, 1], [1, 2]],
  ['maxContains', { contains: { const: 1 }, maxContains: 1 }, [1, 2], [1, 1]],
  ['propertyNames', { propertyNames: { maxLength: 1 } }, { b: 1 }, { bb: 1 }],
  ['not', { not: { type: 'null' } }, 1, null],
  ['dependentRequired', { dependentRequired: { c: ['b'] } }, { b: 1, c: 1 }, { c: 1 }],
  ['dependentSchemas', { dependentSchemas: { c: { required: ['b'] } } }, { b: 1, c: 1 }, { c: 1 }],
  ['a list in dependencies', { dependencies: { c: ['b'] } }, { b: 1, c: 1 }, { c: 1 }],
  ...['type', 'id', 'properties'].map((key) => [
    `a $ref under dependencies.${key}`,
    { dependencies: { [key]: { $ref: '#/$defs/withB' } } },
    { [key]: 1, b: 1 },
    { [key]: 1 },
  ]),
  ['$anchor', { ...anchored, $id: 'https://a.example/part' }, { a: 1 }, { a: 1.5 }],
])('%s is enforced', async (_keyword, schema, valid, invalid) => {
  const { send } = await echo({ ...field(schema), $defs });
  expect([await send({ a: valid }), (await send({ a: invalid })).code]).toEqual([
    { a: valid },
    'invalid_input',
  ]);
});

const values = Array.from({ length: 5000 }, (_, index) => `value ${index}`);

test.each([
  ['an enum', { enum: values }],
  ['a union of constants', { oneOf: values.map((value) => ({ const: value, title: value })) }],
])('%s is read once, however many items are right or wrong', async (_what, items) => {
  const { send } = await echo(field({ items }));
  const wrong = Array(2000).fill('wrong');
  await send({ a: ['wrong'] });
  const stringify = vi.spyOn(JSON, 'stringify');
  expect([await send({ a: values.slice(-1000) }), await send({ a: wrong })]).toEqual([
    { a: values.slice(-1000) },
    matching('invalid_input', /a\.0: does not match any of \["value 0".*And 1999 more/),
  ]);
  expect(stringify.mock.calls.length).toBeLessThan(100);
});

test('100,000 wrong nested rows are invalid input for Zod too, and the first fault is named', async () => {
  const row = z.object({ box: z.object({ width: z.number(), height: z.number() }) });
  const { send } = await echo(z.object({ rows: z.array(row) }));
  expect(await send({ rows: Array(100_000).fill({ box: {} }) })).toEqual(
    matching('invalid_input', /rows\.0\.box\.width/),
  );
});

test("a RangeError of the app's own transform stays an exception", async () => {
  const { send } = await echo(z.object({ at: z.string().transform((text) => new Date(text).toISOString()) }));
  await expect(send({ at: 'never' })).rejects.toThrow(RangeError);
});
