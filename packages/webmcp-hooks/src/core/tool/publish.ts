// What the browser is told of a tool's schemas, where that is more than the library enforces.
import type { Descriptor } from './descriptor.js';

const IF_VERSION = {
  type: 'string',
  description:
    'The version of the data that this call relies on, from your latest read or from a conflict. Without one, the answer gives it.',
};

interface ObjectSchema {
  properties?: object;
  anyOf?: ObjectSchema[];
  oneOf?: ObjectSchema[];
}

/** The branches of a union get the field too, because each may refuse keys that it does not name. */
const withIfVersion = (schema: ObjectSchema): ObjectSchema => ({
  ...schema,
  properties: { ...schema.properties, ifVersion: IF_VERSION },
  ...(schema.anyOf && { anyOf: schema.anyOf.map(withIfVersion) }),
  ...(schema.oneOf && { oneOf: schema.oneOf.map(withIfVersion) }),
});

export function publishedInput({ inputSchema, isVersioned }: Descriptor): object | undefined {
  return isVersioned ? withIfVersion(inputSchema ?? ({ type: 'object' } as object)) : inputSchema;
}
