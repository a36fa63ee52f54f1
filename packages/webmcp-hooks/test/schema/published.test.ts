import Ajv from 'ajv/dist/2020';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { registerTool } from 'webmcp-hooks/core';
import { z } from 'zod';
import { install, tool, withTicketField } from '../helpers';
import { echo } from './echo';

const published = async (schema, options) => (await echo(schema, options)).agent.tools[0].inputSchema;
const object = (properties, more) => ({ type: 'object', properties, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const text = { type: 'string' };

test('a union at the root becomes one object with all its fields, and is still enforced', async () => {
  const { agent, send } = await echo(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('card'), number: z.string() }),
      z.object({ kind: z.literal('cash'), tip: z.number().optional() }),
    ]),
  );
  expect(agent.tools[0].inputSchema).toEqual({
    $schema: expect.any(String),
    ...withTicketField(
      object({ kind: { type: 'string', enum: ['card', 'cash'] }, number: text, tip: { type: 'number' } }),
    ),
    required: ['kind'],
    description: 'Send one of these sets of fields: { kind: "card", number } or { kind: "cash", tip? }',
  });
  expect((await send({ kind: 'card' })).code).toBe('invalid_input');
});

test('an allOf at the root becomes one object, and references are inlined with their descriptions', async () => {
  const schema = {
    allOf: [
      ref('base'),
      object({ city: { ...ref('word'), description: 'A city.' } }, { required: ['city'] }),
    ],
    $defs: { word: text, base: object({ id: ref('word') }, { required: ['id'] }) },
  };
  expect(await published(schema)).toEqual(
    withTicketField(
      object({ id: text, city: { ...text, description: 'A city.' } }, { required: ['id', 'city'] }),
    ),
  );
});

test('a recursive reference stays, and its nodes do not need the ifVersion of the root', async () => {
  const schema = await published(
    object({ name: ref('word'), child: { $ref: '#' } }, { $defs: { word: text } }),
    { basedOn: () => 1 },
  );
  expect(schema.properties.name).toEqual(text);
  const accepts = new Ajv({ strict: false }).compile(schema);
  expect([
    accepts({ ifVersion: 'v', child: { name: 'a' } }),
    accepts({ ifVersion: 'v', child: { name: 1 } }),
  ]).toEqual([true, false]);
});

test.each([
  [4, false],
  [40, true],
])('references that double %i times are kept as they are: %s', async (levels, isKept) => {
  const pair = (level) => (level ? object({ a: ref(level - 1), b: ref(level - 1) }) : text);
  const schema = object(
    { top: ref(levels) },
    { $defs: Object.fromEntries(Array.from({ length: levels + 1 }, (_, level) => [level, pair(level)])) },
  );
  const json = JSON.stringify(await published(schema));
  expect(json.includes('$ref')).toBe(isKept);
  expect(json.length).toBeLessThanOrEqual(JSON.stringify(schema).length + 8000);
});

test('the published schema accepts whatever the written one does', async () => {
  const agent = install();
  const keys = fc.constantFrom('a', 'b', 'c');
  const references = fc.constantFrom(
    ref('leaf'),
    ref('tree'),
    { $ref: '#' },
    { ...ref('leaf'), minLength: 2 },
  );
  const field = fc.oneof(
    fc.constantFrom(text, { type: 'number' }, { const: 'x' }, { enum: ['y', 1] }, {}),
    references,
  );
  const part = fc.record(
    {
      properties: fc.dictionary(keys, field, { maxKeys: 3, noNullPrototype: true }),
      required: fc.uniqueArray(keys, { maxLength: 1 }),
      additionalProperties: fc.constantFrom(false, true, text),
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  const combine = (parts) =>
    fc
      .tuple(
        part,
        fc.dictionary(
          fc.constantFrom('anyOf', 'oneOf', 'allOf'),
          fc.array(parts, { minLength: 1, maxLength: 3 }),
          { maxKeys: 2 },
        ),
      )
      .map(([own, more]) => ({ ...own, ...more }));
  const schemas = fc.tuple(combine(fc.oneof(part, fc.constant(ref('tree')), combine(part))), part);
  const value = fc.dictionary(keys, fc.constantFrom('x', 'y', 'long', 1, {}, { a: 'x' }, { b: 1 }), {
    noNullPrototype: true,
  });
  const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
  let accepted = 0;

  const property = fc.asyncProperty(
    schemas,
    fc.array(value, { minLength: 25, maxLength: 25 }),
    async ([root, tree], values) => {
      const inputSchema = { type: 'object', ...root, $defs: { leaf: text, tree } };
      const { dispose } = await registerTool(
        document.modelContext,
        tool({ inputSchema, annotations: { readOnlyHint: true } }),
      );
      const schema = agent.tools[0].inputSchema;
      dispose();
      expect(Object.keys(schema).filter((keyword) => keyword.endsWith('Of'))).toEqual([]);
      const [isWritten, isPublished] = [ajv.compile(inputSchema), ajv.compile(schema)];
      for (const input of values.filter((each) => isWritten(each))) {
        // Ajv lets through a key that only another branch names, which the library refuses as unknown.
        if (!isPublished(input)) await expectUnknownKey(inputSchema, input);
        accepted++;
      }
    },
  );

  async function expectUnknownKey(inputSchema, input) {
    const { dispose } = await registerTool(document.modelContext, tool({ inputSchema }));
    const answer = await agent.registrations.at(-1).execute(input).finally(dispose);
    expect([input, answer.error]).toEqual([input, expect.stringContaining('not allowed')]);
  }

  await fc.assert(property, { seed: 31, numRuns: 150 });
  expect(accepted).toBeGreaterThan(300);
});

describe('input that was misread', () => {
  test('inputSchema: null is as no schema', async () => {
    const { agent, send } = await echo(null);
    expect([agent.tools[0].inputSchema, await send({ a: 1 })]).toEqual([withTicketField(), { a: 1 }]);
  });

  test('a key that the first fitting branch of a union would drop is refused', async () => {
    const { send } = await echo(
      z.union([z.object({ title: z.string() }).partial(), z.object({ done: z.boolean() }).partial()]),
    );
    expect((await send({ done: true })).error).toContain('done: would be dropped');
    expect(await send({ title: 'a' })).toEqual({ title: 'a' });
  });

  test.each([
    ['.catch()', z.number().catch(10)],
    ['z.unknown()', z.unknown()],
  ])('a misspelt key is refused beside a field with %s', async (_what, limit) => {
    const { send } = await echo(z.object({ limit }));
    expect((await send({ limt: 5 })).code).toBe('invalid_input');
  });

  const pet = object(
    { petType: text },
    { required: ['petType'], discriminator: { propertyName: 'petType' } },
  );
  const subtype = (key) => ({ allOf: [ref('Pet'), object({ [key]: text })] });
  test.each([
    ['a base', { Pet: pet }],
    ['a base that lists its subtypes', { Pet: { ...pet, oneOf: [ref('Cat'), ref('Dog')] } }],
  ])("an OpenAPI discriminator in %s admits a subtype's keys", async (_where, base) => {
    const { send } = await echo(
      object(
        { pet: ref('Pet'), cat: ref('Cat') },
        { $defs: { ...base, Cat: subtype('purr'), Dog: subtype('bark') } },
      ),
    );
    const input = { pet: { petType: 'Cat', purr: 'loud' } };
    expect(await send(input)).toEqual(input);
    expect((await send({ pet: {} })).code).toBe('invalid_input');
    expect((await send({ cat: { petType: 'Cat', pur: 'loud' } })).code).toBe('invalid_input');
  });

  test('a required readOnly field may be left out of input, but not of a result or of a library schema', async () => {
    const schema = {
      allOf: [object({ id: ref('id'), name: text }), { required: ['id', 'name'] }],
      $defs: { id: { ...text, readOnly: true } },
    };
    const { send } = await echo(schema);
    expect([await send({ name: 'a' }), (await send({})).code]).toEqual([{ name: 'a' }, 'invalid_input']);
    await expect(
      (await echo(undefined, { outputSchema: schema, annotations: { readOnlyHint: true } })).send({
        name: 'a',
      }),
    ).rejects.toThrow(/id: is required/);
    expect((await (await echo(z.object({ id: z.string().readonly() }))).send({})).code).toBe('invalid_input');
  });

  test.each(['time', 'date', 'date-time', 'duration', 'email', 'uri', 'uuid'])(
    'the refusal for the format %s has an example that passes',
    async (format) => {
      const { send } = await echo(object({ at: { ...text, format } }));
      const [, at] = /like "(.*)"/.exec((await send({ at: '10 00' })).error);
      expect(await send({ at })).toEqual({ at });
    },
  );

  test.each([
    ['todo', ['todo']],
    ['café noir 🦊', ['café noir 🦊']],
    ['todo, done', undefined],
    ['["todo"', undefined],
    ['todo\ndone', undefined],
    [' ', undefined],
  ])('the text %j for a list of texts is read as %j', async (tags, expected) => {
    const { send } = await echo(z.object({ tags: z.array(z.string()) }));
    expect((await send({ tags })).tags).toEqual(expected);
  });
});

test('a Standard Schema may have a safeParseAsync of its own, and use `this`', async () => {
  const jsonSchema = {
    fields: { a: text },
    input() {
      return object(this.fields);
    },
  };
  const standard = { vendor: 'own', validate: (value) => ({ value }), jsonSchema };
  const { send } = await echo({ '~standard': standard, safeParseAsync: async () => ({ ok: true }) });
  expect(await send({ a: 'x' })).toEqual({ a: 'x' });
});

test.each([object({ a: { enum: [] } }), z.object({ a: z.enum([]) })])(
  'an empty enum says that there are no options now',
  async (schema) => {
    const { send } = await echo(schema);
    expect((await send({ a: 'x' })).error).toMatch(/^Invalid input\. a: has no options to choose from now/);
  },
);
