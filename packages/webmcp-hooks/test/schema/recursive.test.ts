import Ajv from 'ajv/dist/2020';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { registerTool } from 'webmcp-hooks/core';
import { z } from 'zod';
import { install, tool } from '../helpers';
import { echo, field, READ_ONLY } from './echo';

const KINDS = Array.from({ length: 9 }, (_, index) => `k${index}`);
const children = { type: 'array', items: { $ref: '#/$defs/node' } };
const size = { type: 'integer' };
const BRANCHES = {
  'a tag first': (kind) => ({ properties: { kind: { const: kind }, size, children } }),
  'a tag last': (kind) => ({ properties: { children, size, kind: { enum: [kind] } } }),
  'a tag in an allOf': (kind) => ({
    allOf: [{ properties: { children } }, { properties: { size, children, kind: { const: kind } } }],
  }),
  'no tag': (kind) => ({ properties: { children, size, kind: { pattern: kind } } }),
};
const nest = (leaf, depth = 30, wrap = (node) => [node]) =>
  Array.from({ length: depth }).reduce(
    (node, _, level) => ({ children: wrap(node), kind: KINDS[level % 9] }),
    { kind: 'k8', ...leaf },
  );

// None of these would ever end at exponential cost.
describe.each(
  ['oneOf', 'anyOf'].flatMap((keyword) => Object.keys(BRANCHES).map((shape) => [keyword, shape])),
)('a tree of %s with %s', (keyword, shape) => {
  const schema = {
    ...field({ $ref: '#/$defs/node' }),
    $defs: { node: { [keyword]: KINDS.map(BRANCHES[shape]) } },
  };

  test('is checked, repaired and refused at depth 30', async () => {
    const { send } = await echo(schema);
    expect(await send({ a: nest({ size: 1 }) })).toEqual({ a: nest({ size: 1 }) });
    expect(await send({ a: nest({ size: '1' }) })).toEqual({ a: nest({ size: 1 }) });
    expect((await send({ a: nest({ size: 'big' }) })).error).toMatch(
      /^Invalid input\. a\..*\.size: .*"integer"[^:]*$/,
    );
    expect((await send({ a: nest({ kind: 'unknown' }) })).code).toBe('invalid_input');
  });

  test('is repaired where each level is JSON text', async () => {
    const { send } = await echo(schema);
    expect(await send({ a: nest({}, 10, (node) => JSON.stringify([node])) })).toEqual({ a: nest({}, 10) });
  });
});

test("Zod's refusal of an untagged tree is worded at depth 30", async () => {
  const node = z.union(
    KINDS.map((kind) =>
      z.object({
        kind: z.literal(kind),
        size: z.int().optional(),
        children: z.array(z.lazy(() => node)).optional(),
      }),
    ),
  );
  expect((await (await echo(node)).send(nest({ size: 'big' }))).error).toMatch(/size: /);
});

const KEYS = ['a', 'b', 'c'];
const key = fc.constantFrom(...KEYS);
// No text here spells a number, so nothing is repaired.
const scalar = fc.constantFrom(null, true, 0, 1, 2.5, '', 'a', 'b', 'abc');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  ),
}));
const { schema } = fc.letrec((tie) => {
  const inner = fc.oneof(tie('schema'), tie('schema'), fc.constant({ $ref: '#/properties/a' }));
  const list = fc.array(tie('schema'), { minLength: 1, maxLength: 3 });
  const tagged = fc.record({ properties: fc.record({ a: fc.record({ const: scalar }), b: inner }) });
  const leaves = {
    type: fc.constantFrom('object', 'array', 'string', 'integer', 'number', ['null', 'boolean']),
    const: scalar,
    enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }),
    required: fc.uniqueArray(key, { maxLength: 2 }),
    dependentRequired: fc.constant({ a: ['b'] }),
    minimum: fc.nat(2),
    maxLength: fc.nat(2),
    minItems: fc.nat(2),
    maxProperties: fc.nat(2),
    uniqueItems: fc.constant(true),
  };
  const branches = {
    properties: fc.dictionary(key, inner),
    patternProperties: fc.record({ '^[ab]': inner }),
    additionalProperties: inner,
    propertyNames: tie('schema'),
    dependentSchemas: fc.dictionary(key, tie('schema')),
    items: inner,
    prefixItems: list,
    allOf: list,
    anyOf: fc.oneof(list, fc.array(tagged, { minLength: 1, maxLength: 3 })),
    oneOf: fc.oneof(list, fc.array(tagged, { minLength: 1, maxLength: 3 })),
    not: tie('schema'),
  };
  const oneKeyword = (table) =>
    fc.oneof(...Object.entries(table).map(([name, arbitrary]) => fc.record({ [name]: arbitrary })));
  // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
  const conditional = fc.record({ if: tie('schema'), then: tie('schema'), else: tie('schema') });
  const parts = fc.array(
    fc.oneof(oneKeyword(leaves), oneKeyword(branches), oneKeyword(branches), conditional),
    { minLength: 1, maxLength: 2 },
  );
  return {
    schema: fc.oneof({ maxDepth: 2 }, fc.oneof(fc.boolean(), oneKeyword(leaves)), {
      weight: 5,
      arbitrary: parts.map((each) => Object.assign({}, ...each)),
    }),
  };
});

test('accepts and refuses what Ajv does', async () => {
  const agent = install();
  const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
  const seen = { true: 0, false: 0 };
  const property = fc.asyncProperty(
    schema,
    fc.array(value, { minLength: 12, maxLength: 12 }),
    async (part, values) => {
      const inputSchema = JSON.parse(JSON.stringify(field(part)));
      const byAjv = ajv.compile(inputSchema);
      // As a result, because input gets a second look for unknown keys, which Ajv does not take.
      const echoing = tool({
        outputSchema: inputSchema,
        execute: (input) => input,
        errors: 'throw',
        ...READ_ONLY,
      });
      const { dispose } = await registerTool(document.modelContext, echoing);
      try {
        for (const a of values) {
          const accepted = await agent.registrations
            .at(-1)
            .execute({ a })
            .then(
              () => true,
              (error) => !/does not match its outputSchema/.test(error) && error,
            );
          expect([a, accepted]).toEqual([a, byAjv({ a })]);
          seen[accepted]++;
        }
      } finally {
        dispose();
      }
    },
  );
  await fc.assert(property, { seed: 18, numRuns: 300 });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(500);
});

test.each([
  ['contains', { contains: { type: 'null' }, maxContains: 1 }, [[1, null], 'text'], [[], [1], [null, null]]],
  ['minContains', { contains: { type: 'null' }, minContains: 0 }, [[]], []],
  [
    'unevaluatedItems',
    { allOf: [{ prefixItems: [true] }], contains: { const: 2 }, unevaluatedItems: false },
    [[1, 2]],
    [[1, 2, 3]],
  ],
  [
    'unevaluatedProperties',
    {
      allOf: [{ properties: { b: true } }],
      anyOf: [{ properties: { c: { type: 'null' } } }, true],
      unevaluatedProperties: false,
    },
    [{ b: 1, c: null }],
    [{ c: 1 }, { d: 1 }],
  ],
  ['a list in items', { items: [{ type: 'null' }], additionalItems: false }, [[null]], [[1], [null, null]]],
  [
    'dependencies',
    { dependencies: { b: ['c'], c: { required: ['d'] } } },
    [{ b: 1, c: 1, d: 1 }],
    [{ b: 1 }, { c: 1 }],
  ],
  [
    '$recursiveRef',
    { $recursiveAnchor: true, type: 'array', items: { $recursiveRef: '#' } },
    [[[[]]]],
    [[[1]]],
  ],
])('enforces %s', async (_keyword, part, good, bad) => {
  const { send } = await echo(field(part));
  for (const a of good) expect(await send({ a })).toEqual({ a });
  for (const a of bad) expect((await send({ a })).code).toBe('invalid_input');
});
