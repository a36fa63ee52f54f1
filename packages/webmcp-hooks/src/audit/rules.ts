// What agent clients and model APIs ask of tools beyond the standard. The audits and the inspector share these rules.
import { MAX_CHANGES, MAX_TOOLS, tooManyChanges, tooManyTools } from '../core/host/list-changes.js';
import { combinatorOf, COMBINATORS, hasReference } from '../core/tool/misread.js';

/** Something that may keep an agent from using a tool well. */
export interface Finding {
  /** The name of the tool. A finding about the whole list has none. */
  tool?: string;
  /** The reason and the cure. */
  message: string;
}

interface Audited {
  name: string;
  description: string;
  inputSchema?: object | null | undefined;
}

/** Chrome's advice on lengths. */
const BUDGETS = { name: 30, description: 500, parameter: 150, result: 1500 };
const MAX_NAME_FOR_MODELS = 64;
const MAX_LIST_BYTES = 65_536;
const HOLDS_SCHEMAS = ['items', 'prefixItems', 'additionalProperties', ...COMBINATORS];

function overBudget(what: string, { length }: string, budget: number): string[] {
  return length > budget
    ? [`${what} has ${length} characters. Aim for ${budget} at most, as Chrome advises.`]
    : [];
}

/** Advice on the names and descriptions of a schema's fields, at any depth. */
function adviseOnFields(schema: unknown, path: string): string[] {
  if (typeof schema !== 'object' || !schema) return [];
  const { description, properties, $defs, definitions, ...others } = schema as Record<string, unknown>;
  const below = (key: string) => (path ? `${path}.${key}` : key);
  return [
    ...(path && typeof description === 'string'
      ? overBudget(`The description of "${path}"`, description, BUDGETS.parameter)
      : []),
    ...Object.entries(properties ?? {}).flatMap(([key, field]) => [
      ...overBudget(`The name "${below(key)}"`, key, BUDGETS.name),
      ...adviseOnFields(field, below(key)),
    ]),
    ...Object.entries($defs ?? definitions ?? {}).flatMap(([key, part]) => adviseOnFields(part, below(key))),
    ...HOLDS_SCHEMAS.flatMap((keyword) => [others[keyword]].flat()).flatMap((part) =>
      adviseOnFields(part, path),
    ),
  ];
}

export function adviseOnTool({ name, description, inputSchema }: Audited): string[] {
  const schema = Object(inputSchema) as object;
  const combinator = combinatorOf(schema);
  return [
    (name.includes('.') || name.length > MAX_NAME_FOR_MODELS) &&
      `OpenAI's API is reported to refuse a name with a dot or over ${MAX_NAME_FOR_MODELS} characters. Rename the tool.`,
    combinator &&
      `Anthropic's API is reported to refuse ${combinator} at the root of an input schema. Move it into a property, or split the tool.`,
    hasReference(schema) &&
      "The input schema keeps a $ref, and Brave's agent drops what that refers to. Make the schema smaller, or not recursive.",
    ...overBudget('The name', name, BUDGETS.name),
    // A list of pages, as `usePageTools` writes it, is as long as the app needs.
    ...overBudget('The description', description.replace(/\n\/.*/g, ''), BUDGETS.description),
    ...new Set(adviseOnFields(inputSchema, '')),
  ].filter((advice) => typeof advice === 'string');
}

export const adviseOnResult = (text: string): string[] => overBudget('The result', text, BUDGETS.result);

export function adviseOnList(tools: readonly Audited[], changes = 0): string[] {
  const bytes = new Blob([JSON.stringify(tools)]).size;
  return [
    tools.length > MAX_TOOLS && tooManyTools(tools.length),
    bytes > MAX_LIST_BYTES &&
      `The tools take ${bytes} bytes to describe. Others report that ChatGPT's browser turns all tools off above ${MAX_LIST_BYTES}. Shorten their schemas.`,
    changes > MAX_CHANGES && tooManyChanges(changes),
  ].filter((advice) => typeof advice === 'string');
}

export function audit(tools: readonly Audited[], changes: number): Finding[] {
  return [
    ...adviseOnList(tools, changes).map((message) => ({ message })),
    ...tools.flatMap((tool) =>
      adviseOnTool(tool).map((advice) => ({
        tool: tool.name,
        message: `The tool "${tool.name}": ${advice}`,
      })),
    ),
  ];
}

/** What the inspector would advise on these tools. A test can expect there to be nothing. */
export const auditTools = (tools: readonly Audited[]): Finding[] => audit(tools, 0);
