import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { z as z3 } from 'zod3';
import { install, mountTool, takeLogs, withTicketField } from '../helpers';
import { echo, field } from './echo';

test.each([
  ['needless escapes', { pattern: '^[\\w\\-\\_]+\\@x$' }, ['a-_@x'], ['a b@x']],
  ['a dash beside a class', { pattern: '^[\\w-.]+{$' }, ['a-.{'], ['a,{']],
  ["Python's anchors", { pattern: '\\A(?P<n>\\d)\\Z' }, ['1'], ['A1Z']],
  ['a Unicode pattern', { pattern: '^\\p{L}.$' }, ['é🦊'], ['1a']],
  [
    'loose patternProperties',
    { patternProperties: { '^\\_': { type: 'null' } } },
    [{ _a: null }],
    [{ _a: 1 }],
  ],
  ['nullable', { type: 'string', nullable: true }, [null, 'a'], [1]],
  ['a nullable enum', { type: 'string', enum: ['a'], nullable: true }, [null, 'a'], ['b']],
  ['a nullable allOf', { allOf: [{ type: 'string' }], nullable: true }, [null, 'a'], [1]],
  ['a flagged minimum', { minimum: 0, exclusiveMinimum: true }, [0.5], [0]],
  ['an unflagged maximum', { maximum: 5, exclusiveMaximum: false }, [5], [6]],
  [
    'required on a property',
    { properties: { b: { required: true }, c: { required: false } } },
    [{ b: {} }],
    [{}],
  ],
  [
    'an example with an id',
    { items: { example: { id: 'x' } }, example: { id: 'x' }, maxItems: 1 },
    [[1]],
    [[1, 2]],
  ],
  [
    'a repeated $id',
    { properties: { b: { $id: 'n', type: 'number' }, c: { $id: 'n', type: 'number' } } },
    [{ b: 1, c: 2 }],
    [{ c: [] }],
  ],
  [
    'properties named like keywords',
    {
      properties: {
        nullable: { type: 'boolean' },
        example: { type: 'string' },
        required: { type: 'boolean' },
      },
      type: 'object',
    },
    [{ nullable: true, example: 'a', required: true }, {}],
    [null, { example: 1 }, { required: 1 }],
  ],
  [
    'data that holds such keys',
    { enum: [{ nullable: true, required: true, example: {} }], default: { type: 'strng' } },
    [{ nullable: true, required: true, example: {} }],
    [{ nullable: true }, null],
  ],
])('enforces %s as meant, and publishes it as written', async (_what, schema, good, bad) => {
  const { send, agent } = await echo(field(schema));
  for (const a of good) expect(await send({ a })).toEqual({ a });
  for (const a of bad) expect((await send({ a })).code).toBe('invalid_input');
  expect(agent.tools[0].inputSchema).toEqual(withTicketField(field(schema)));
});

test("follows a $ref into OpenAPI's components", async () => {
  const components = { schemas: { Name: { type: 'string', nullable: true } } };
  const { send } = await echo({ ...field({ $ref: '#/components/schemas/Name' }), components });
  expect([await send({ a: null }), (await send({ a: 1 })).code]).toEqual([{ a: null }, 'invalid_input']);
});

describe.each([
  [{ $ref: '#/$defs/missing' }, '#/properties/a: the $ref "#/$defs/missing" leads nowhere'],
  [{ type: 'strng' }, '#/properties/a/type: "strng" is none of'],
  [{ $dynamicRef: '#node' }, '#/properties/a/$dynamicRef: it is not supported'],
  [{ pattern: '(' }, '#/properties/a/pattern: "(" is no regular expression'],
])('a schema with %j', (schema, fault) => {
  test('is logged once before any call, and its calls reject', async () => {
    const { call } = install();
    await mountTool({ inputSchema: field(schema) }, { wrapper: StrictMode });
    expect(takeLogs()).toEqual([expect.stringContaining(fault)]);
    await expect(call('greet', { a: 'x' })).rejects.toThrow(fault);
  });

  test('is not logged in production', async () => {
    vi.stubEnv('NODE_ENV', 'production');
    install();
    await mountTool({ inputSchema: field(schema) });
    expect(takeLogs()).toEqual([]);
  });
});

test.each([
  ['a Zod shape', { city: z.string() }, /z\.object/],
  ['Zod fields in a JSON Schema', { type: 'object', properties: { city: z.string() } }, /z\.object/],
  ['a bare map of fields', { city: { type: 'string' } }, /type: 'object', properties/],
  ['a map with a field named type', { type: { type: 'string' } }, /type: 'object', properties/],
  ['a map of type names', { city: 'string' }, /type: 'object', properties/],
  ['Zod 3.23', z3.object({ city: z3.string() }), /Use Zod 4/],
  ['zod/mini', mini.object({ city: mini.string() }), /z\.toJSONSchema/],
  ['a root that is no object', z.array(z.string()), /must describe an object/],
])('%s is a registration error with a cure', async (_what, inputSchema, cure) => {
  const agent = install();
  const { result } = await mountTool({ inputSchema });
  expect([result.current.error.message, agent.tools]).toEqual([expect.stringMatching(cure), []]);
  expect(takeLogs()).toHaveLength(1);
});

const $defs = { input: { type: 'object', properties: { a: { type: 'string' } }, required: ['a'] } };
const tree = z.object({ a: z.string(), children: z.array(z.lazy(() => tree)).optional() });

test.each([
  ['{}', {}, { a: 1 }, undefined],
  ['only properties', { properties: { a: { type: 'string' } } }, { a: 'x' }, { a: 1 }],
  ['only required', { required: ['a'] }, { a: 1 }, {}],
  ['only anyOf', { anyOf: [{ required: ['a'] }, { required: ['b'] }] }, { b: 1 }, {}],
  ['a $ref', { $ref: '#/$defs/input', $defs }, { a: 'x' }, { a: 1 }],
  [
    'a union of Zod',
    z.union([z.object({ id: z.string() }), z.object({ url: z.string() })]),
    { url: 'x' },
    {},
  ],
  ['zod/mini, converted', mini.toJSONSchema(mini.object({ a: mini.string() })), { a: 'x' }, { a: 1 }],
  ['a recursive Zod schema', tree, { a: 'x', children: [{ a: 'y' }] }, { a: 'x', children: [{}] }],
  [
    'a root that may be text where it recurs',
    { anyOf: [{ type: 'string' }, { type: 'object', properties: { a: { $ref: '#' } } }] },
    { a: { a: 'x' } },
    { a: { a: 1 } },
  ],
])('publishes %s with an object at its root, and enforces it', async (_what, schema, good, bad = []) => {
  const { agent, send } = await echo(schema);
  const { type, $ref } = agent.tools[0].inputSchema;
  expect([type, $ref]).toEqual(['object', undefined]);
  expect([await send(good), (await send(bad)).code]).toEqual([good, 'invalid_input']);
});

test('shows the fields behind a root $ref at the root', async () => {
  expect((await echo({ $ref: '#/$defs/input', $defs })).agent.tools[0].inputSchema).toMatchObject(
    $defs.input,
  );
});

describe.each([
  ['Zod', (schema) => schema],
  ['JSON Schema', (schema) => JSON.parse(JSON.stringify(z.toJSONSchema(schema, { io: 'input' })))],
])('a failed union of %s', (_library, convert) => {
  const errorFor = async (schema, input) => (await (await echo(convert(schema))).send(input)).error;
  const byIdOrUrl = z.union([z.object({ id: z.string() }), z.object({ url: z.string() })]);

  test('names the fault of the branch that came closest', async () => {
    const error = await errorFor(z.object({ item: byIdOrUrl }), { item: { id: 5 } });
    expect(error).toMatch(/item\.id: .*string/);
    expect(error).not.toContain('url');
  });

  test('names each branch where none is closer', async () => {
    expect(await errorFor(byIdOrUrl, {})).toMatch(/id: .* Or: url: /);
  });

  test('follows a tag', async () => {
    const shapes = z.union([
      z.object({ kind: z.literal('dot') }),
      z.object({ kind: z.literal('box'), width: z.number(), height: z.number() }),
    ]);
    expect(await errorFor(shapes, { kind: 'box' })).toMatch(/^Invalid input\. width: .* height: /);
  });
});

const pet = (kind) => ({ type: 'object', properties: { kind: { const: kind } }, required: ['kind'] });

test.each([
  [
    "Pydantic's root union",
    {
      $defs: { Cat: pet('cat'), Dog: pet('dog') },
      discriminator: { propertyName: 'kind', mapping: { cat: '#/$defs/Cat' } },
      oneOf: [{ $ref: '#/$defs/Cat' }, { $ref: '#/$defs/Dog' }],
    },
  ],
  ['an allOf with externalDocs', { allOf: [pet('cat')], externalDocs: { url: 'https://a.example' } }],
  [
    "OpenAPI's other keywords",
    { required: ['kind'], xml: { name: 'cat' }, examples: { one: {} }, components: {} },
  ],
])('%s registers, and is enforced', async (_what, schema) => {
  const { send } = await echo(schema);
  expect([await send({ kind: 'cat' }), (await send({})).code]).toEqual([{ kind: 'cat' }, 'invalid_input']);
});

test('a root $ref is published with no combinator, and the rules on both sides of it hold', async () => {
  const node = { properties: { a: { type: 'string' }, next: { $ref: '#/$defs/A%20node' } }, required: ['a'] };
  const { agent, send } = await echo({
    $ref: '#/$defs/alias',
    required: ['b'],
    $defs: { alias: { $ref: '#/$defs/A%20node' }, 'A node': node },
  });
  expect(Object.keys(agent.tools[0].inputSchema).toSorted()).toEqual([
    '$defs',
    'properties',
    'required',
    'type',
  ]);
  const answers = [{ a: 'x', b: 1 }, { a: 'x' }, { b: 1 }, { a: 'x', b: 1, next: {} }].map(send);
  expect((await Promise.all(answers)).map(({ isError }) => !!isError)).toEqual([false, true, true, true]);
});

test('a root $ref that leads nowhere is logged', async () => {
  install();
  await mountTool({ inputSchema: { $ref: '#/$defs/missing' } });
  expect(takeLogs()).toEqual([expect.stringContaining('leads nowhere')]);
});
