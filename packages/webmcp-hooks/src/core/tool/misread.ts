// The two things in an input schema that some agent clients misread.
export const COMBINATORS = ['anyOf', 'oneOf', 'allOf'];

/** The keyword that makes the root of a schema a union or an intersection, if it is one. */
export const combinatorOf = (schema: object): string | undefined =>
  COMBINATORS.find((keyword) => keyword in schema);

export const hasReference = (schema: object): boolean => JSON.stringify(schema).includes('"$ref"');
