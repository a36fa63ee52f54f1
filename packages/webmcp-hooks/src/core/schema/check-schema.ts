import { ownError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { standardOf, type Side, type Verdict } from '../tool/standard-schema.js';
import { checkInputWithLibrary, checkWithLibrary } from './library.js';
import { validate } from './validate.js';

export function enforcedSchema({ tool }: LiveTool, side: Side): object | undefined {
  return tool.validate === false ? undefined : (tool[`${side}Schema`] ?? undefined);
}

/** Checks a value against the tool's own schema, of whichever kind. Synchronous where the schema is. */
export function checkAgainstSchema(live: LiveTool, side: Side, value: unknown): Verdict | Promise<Verdict> {
  const schema = enforcedSchema(live, side);
  const published = live.descriptor[`${side}Schema`] ?? {};
  if (!schema) return { value };
  if (standardOf(schema))
    return side === 'input'
      ? checkInputWithLibrary(schema, published, value)
      : checkWithLibrary(schema, value);
  try {
    return validate(published, schema, value, side);
  } catch (error) {
    throw ownError(error as Error);
  }
}
