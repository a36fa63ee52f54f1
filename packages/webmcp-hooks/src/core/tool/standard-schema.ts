/** The parts of Standard Schema and Standard JSON Schema (standardschema.dev) that this library uses. */
export interface StandardSchema<TAccepted = unknown, TParsed = unknown> {
  readonly '~standard': {
    readonly vendor?: string;
    readonly validate: (value: unknown) => Verdict | Promise<Verdict>;
    readonly jsonSchema?: Partial<Record<Side, (options: { target: 'draft-2020-12' }) => object>>;
    readonly types?: { readonly input: TAccepted; readonly output: TParsed } | undefined;
  };
}

export type Side = 'input' | 'output';

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
  /** The kind of fault, in Zod's words. JSON Schema's faults are given the same. */
  readonly code?: string | undefined;
  /** The values that would have been allowed. */
  readonly values?: readonly unknown[] | undefined;
  /** For a key that is not allowed: the keys that are. */
  readonly allowedKeys?: readonly string[];
  /** For a union: the faults of each branch, with paths that start at the union. */
  readonly errors?: readonly (readonly Issue[])[];
}

export interface Verdict {
  readonly value?: unknown;
  readonly issues?: readonly Issue[] | undefined;
}

export const standardOf = (schema: object | null | undefined) =>
  (schema as Partial<StandardSchema> | undefined)?.['~standard'];

export const isLibrarySchema = (value: unknown): boolean =>
  typeof value === 'function' || ['_zod', '_def', '~run'].some((mark) => mark in Object(value));
