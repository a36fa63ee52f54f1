import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { echo, field, READ_ONLY } from './echo';

const KEYS = ['a', 'b', 'nullable', 'required'];

/** Zod is the judge of validity here, as it shares no code with the repair or the validator. */
const { object: schemas } = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(z.string(), z.number(), z.int().min(1), z.boolean(), z.enum(['big', 'true', '1'])),
    tie('any').map((item) => z.array(item)),
    tie('any').map((inner) => inner.nullable()),
    fc.tuple(tie('any'), tie('any')).map((branches) => z.union(branches)),
    tie('object'),
  ),
  object: fc
    .dictionary(
      fc.constantFrom(...KEYS),
      fc.tuple(tie('any'), fc.boolean()).map(([inner, optional]) => (optional ? inner.optional() : inner)),
      { minKeys: 1, maxKeys: 2 },
    )
    .map((shape) => z.strictObject({ ...shape })),
}));

const stray = fc.constantFrom(null, 0, '', '1', '0', '2.5', 'true', 'BIG', '[', '[]', '{}', '["1"]', [], {});

function valid({ def }) {
  const kinds = {
    string: () => fc.constantFrom('1', 'true', '[]', 'BIG'),
    number: () => fc.integer({ min: 1, max: 9 }),
    boolean: () => fc.boolean(),
    enum: () => fc.constantFrom(...Object.values(def.entries)),
    array: () => fc.array(valid(def.element), { maxLength: 2 }),
    nullable: () => fc.option(valid(def.innerType)),
    optional: () => fc.option(valid(def.innerType), { nil: undefined }),
    union: () => fc.oneof(...def.options.map(valid)),
    object: () =>
      fc.record(Object.fromEntries(Object.entries(def.shape).map(([key, part]) => [key, valid(part)]))),
  };
  return kinds[def.type]();
}

/** The fields of a value as a model might send them: some as text, some replaced. */
function mangled(value) {
  const vary = (part) =>
    fc.oneof(
      { weight: 4, arbitrary: Object(part) === part ? mangled(part) : fc.constant(part) },
      {
        weight: 3,
        arbitrary: fc.constant(typeof part === 'string' ? part.toUpperCase() : JSON.stringify(part)),
      },
      { weight: 1, arbitrary: stray },
    );
  return Array.isArray(value)
    ? fc.tuple(...value.map(vary))
    : fc.record(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, vary(part)])));
}

const asJson = (value) => JSON.parse(JSON.stringify(value));
const cases = (inputs) =>
  schemas.chain((schema) =>
    fc.record({ schema: fc.constant(schema), input: inputs(schema).map(asJson), plain: fc.boolean() }),
  );

async function send({ schema, input, plain }) {
  const tool = await echo(plain ? z.toJSONSchema(schema) : schema, READ_ONLY);
  const host = document.modelContext;
  const answer = JSON.parse(await host.executeTool((await host.getTools())[0], input));
  tool.agent.uninstall();
  return answer;
}

test('valid input reaches the handler untouched', async () => {
  const property = fc.asyncProperty(cases(valid), async (given) => {
    expect(await send(given)).toEqual(given.input);
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});

test('other input is refused, or reaches the handler in a form that satisfies the schema', async () => {
  const seen = { repaired: 0, refused: 0 };
  const property = fc.asyncProperty(
    cases((schema) => valid(schema).chain(mangled)),
    async (given) => {
      const answer = await send(given);
      expect(answer.code === 'invalid_input' || given.schema.safeParse(answer).success).toBe(true);
      if (!given.schema.safeParse(given.input).success) seen[answer.isError ? 'refused' : 'repaired']++;
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 400 });
  expect(Math.min(seen.repaired, seen.refused)).toBeGreaterThan(40);
});

test('a text is repaired only if it has one reading', async () => {
  const text = (characters) =>
    fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength: 6, size: 'max' });
  const { send: sendNumber, agent } = await echo(field({ type: 'number' }));
  const seen = { repaired: 0, refused: 0 };
  const numbers = fc.oneof(
    text('0129.,'),
    fc.tuple(fc.nat(1200), text('0129')).map((parts) => parts.join('.')),
  );
  await fc.assert(
    fc.asyncProperty(numbers, async (a) => {
      const answer = await sendNumber({ a });
      seen[answer.isError ? 'refused' : 'repaired']++;
      // It is also a whole number if its dots can be read as separators of thousands.
      const readings = new Set([
        Number(a),
        /^[1-9]\d{0,2}(\.\d{3})+$/.test(a) ? Number(a.replaceAll('.', '')) : Number(a),
      ]);
      expect(answer.isError || [...readings].join() === `${answer.a}`).toBe(true);
    }),
    { seed: 25, numRuns: 120 },
  );
  agent.uninstall();

  await fc.assert(
    fc.asyncProperty(text('mmmMW1'), async (listed) => {
      const a = listed === listed.toUpperCase() ? listed.toLowerCase() : listed.toUpperCase();
      const answer = await send({ schema: z.object({ a: z.literal(listed) }), input: { a } });
      const isWord = listed.length >= 3 && /^[MW]?m*$|^[MW]+$/.test(listed);
      expect(!answer.isError).toBe(isWord || a === listed);
    }),
    { seed: 25, numRuns: 150 },
  );
  expect(Math.min(seen.repaired, seen.refused)).toBeGreaterThan(20);
});
