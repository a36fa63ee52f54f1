import { ownError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { standardOf, type Issue, type Side, type Verdict } from '../tool/standard-schema.js';

interface ZodSchema {
  safeParseAsync?(value: unknown): Promise<{ data?: unknown; error?: { issues: Issue[] } }>;
}

let validator: Promise<typeof import('./json-schema-chunk.js')> | undefined;

export function loadValidator() {
  return (validator ??= import('./json-schema-chunk.js').catch((cause: unknown) => {
    validator = undefined;
    throw ownError(
      new Error(
        'The JSON Schema validator did not load, so the tool did not run. Reload the page. Without a bundler, add "@cfworker/json-schema" to an import map.',
        { cause },
      ),
    );
  }));
}

export function enforcedSchema({ tool }: LiveTool, side: Side): object | undefined {
  return tool.validate === false ? undefined : tool[`${side}Schema`];
}

/** Loads the JSON Schema validator if the tool needs it, for its input or for its result. */
export function prepareChecks(live: LiveTool) {
  const schemas = [enforcedSchema(live, 'input'), enforcedSchema(live, 'output')];
  return schemas.some((schema) => schema && !standardOf(schema)) ? loadValidator() : undefined;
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
  const published = live.descriptor[`${side}Schema`];
  return loadValidator()
    .then(({ validate }) => validate(published, schema, value, side))
    .catch((error: Error) => Promise.reject(ownError(error)));
}
