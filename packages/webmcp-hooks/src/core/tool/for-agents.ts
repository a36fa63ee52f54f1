// What the browser is told of a tool's schemas, where that is more than the library enforces.
import type { Schema } from '@cfworker/json-schema';
import type { AddedField, Descriptor } from './descriptor.js';

const ADDED_FIELDS: Record<AddedField, Schema> = {
  ifVersion: {
    type: 'string',
    description:
      'The version of the data that this call relies on, from your latest read of that data or from a conflict.',
  },
  discardTyping: {
    type: 'boolean',
    description: 'Send true only if the person has agreed to lose what they typed.',
  },
  callTicket: {
    type: 'string',
    description: 'Leave this out, unless an answer of this tool gives you a ticket and says to send it.',
  },
};

const withField = (schema: Schema, name: AddedField): Schema => ({
  ...schema,
  properties: { ...schema.properties, [name]: ADDED_FIELDS[name] },
  ...(name === 'ifVersion' && { required: [...(schema.required ?? []), name] }),
});

const FAILURE = {
  type: 'object',
  properties: { isError: { const: true } },
  required: ['isError', 'code', 'error'],
};
const REDIRECT = { type: 'object', required: ['redirectedTo'] };
/** A pointer into the schema itself, and not into its definitions, which stay at the root. */
export const OWN_POINTER = /"\$ref":"#(?="|\/(?!\$defs|definitions))/g;

/** A failure goes out in place of a result, and an agent may reject whatever breaks the published schema. */
function withFailures(outputSchema: object, mayRedirect: boolean): object {
  const moved = JSON.stringify(outputSchema).replace(OWN_POINTER, '$&/anyOf/0');
  const { $schema, $id, $defs, definitions, ...result } = JSON.parse(moved) as Record<string, unknown>;
  // MCP clients want this at the root.
  const type = result.type === 'object' ? 'object' : undefined;
  const anyOf = [result, FAILURE, ...(mayRedirect ? [REDIRECT] : [])];
  // Through JSON, which leaves out the keywords that it does not have.
  return JSON.parse(JSON.stringify({ $schema, $id, $defs, definitions, type, anyOf })) as object;
}

/** The tool as the browser gets it, apart from its `execute`. */
export function published(descriptor: Descriptor): Descriptor {
  const { exposedTo: _, addedFields = [], ...visible } = descriptor;
  const { inputSchema = { type: 'object' }, outputSchema } = visible;
  if (addedFields.length) visible.inputSchema = addedFields.reduce(withField, inputSchema);
  // A conflict shows a part of the view, which may hold text that anybody has written.
  if (addedFields.includes('ifVersion'))
    visible.annotations = { ...visible.annotations, untrustedContentHint: true };
  if (outputSchema) visible.outputSchema = withFailures(outputSchema, addedFields.includes('discardTyping'));
  return visible;
}

/** Some agent clients misread these at the root of an input schema, and a `$ref` anywhere in it. */
export const COMBINATORS = ['anyOf', 'oneOf', 'allOf'];

export const combinatorOf = (schema: object): string | undefined =>
  COMBINATORS.find((keyword) => keyword in schema);

export const hasReference = (schema: object): boolean => JSON.stringify(schema).includes('"$ref"');
