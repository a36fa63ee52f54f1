import { ownError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { standardOf, type Issue, type Side, type Verdict } from '../tool/standard-schema.js';
import { validate } from './validate.js';

interface ZodSchema {
  safeParseAsync?(value: unknown): Promise<{ data?: unknown; error?: { issues: Issue[] } }>;
}

export function enforcedSchema({ tool }: LiveTool, side: Side): object | undefined {
  return tool.validate === false ? undefined : tool[`${side}Schema`];
}

/** Checks a value against the tool's own schema, of whichever kind. Synchronous where the schema is. */
export function checkAgainstSchema(live: LiveTool, side: Side, value: unknown): Verdict | Promise<Verdict> {
  const schema: ZodSchema | undefined = enforcedSchema(live, side);
  if (!schema) return { value };
  // Zod's standard `validate` tries a synchronous pass first, and so runs an async check twice.
  if (schema.safeParseAsync) {
    return schema.safeParseAsync(value).then(({ data, error }) => ({ value: data, issues: error?.issues }));
  }
  const standard = standardOf(schema);
  if (standard) return standard.validate(value);
  try {
    return validate(live.descriptor[`${side}Schema`], schema, value, side);
  } catch (error) {
    throw ownError(error as Error);
  }
}
