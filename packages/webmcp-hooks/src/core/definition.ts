import { sameJson } from './same-json.js';
import { standardOf, type Side } from './standard-schema.js';
import type { WebMcpTool } from './types.js';

/** A JSON copy of all that agents see of a tool. A registration stands for exactly one definition. */
export interface Definition extends Omit<WebMCP.ModelContextTool, 'execute'> {
  exposedTo?: string[];
  /** Why the tool could not be described. Such a definition is never registered. */
  fault?: Error;
}

const VISIBLE = [
  'name',
  'title',
  'description',
  'inputSchema',
  'outputSchema',
  'annotations',
  'exposedTo',
] as const;

function toJsonSchema(schema: object | undefined, side: Side): object | undefined {
  const standard = standardOf(schema);
  if (!standard) return schema;
  const convert = standard.jsonSchema?.[side];
  if (!convert) {
    throw new TypeError(
      `${side}Schema cannot describe itself as JSON Schema. Use Zod 4, ArkType, or Valibot with toStandardJsonSchema()`,
    );
  }
  return convert({ target: 'draft-2020-12' });
}

/** Never throws, because hooks call it while rendering. */
export function define(tool: WebMcpTool): Definition {
  try {
    if (typeof tool.execute !== 'function') throw new TypeError('execute is not a function');
    const inputSchema: { type?: unknown } | undefined = toJsonSchema(tool.inputSchema, 'input');
    if (![inputSchema?.type ?? 'object'].flat().includes('object')) {
      throw new TypeError('inputSchema must describe an object. Make the value a property of one');
    }
    const visible = Object.fromEntries(VISIBLE.map((field) => [field, tool[field]]));
    const outputSchema = toJsonSchema(tool.outputSchema, 'output');
    return JSON.parse(JSON.stringify({ ...visible, inputSchema, outputSchema })) as Definition;
  } catch (fault) {
    return { name: tool.name, description: '', fault: fault as Error };
  }
}

/** Whether `definition`, which fitted the tool `before`, still fits it. */
export function stillFits(definition: Definition, tool: WebMcpTool, before: WebMcpTool): boolean {
  // A fault is compared by its text: a fresh one on each render would register and render for ever.
  if (definition.fault)
    return tool.name === before.name && String(define(tool).fault) === String(definition.fault);
  return (
    VISIBLE.every((field) => tool[field] === before[field] || sameJson(tool[field], definition[field])) ||
    // An inline Standard Schema, or anything with `toJSON`, shows its content only when converted.
    sameJson(define(tool), definition)
  );
}
