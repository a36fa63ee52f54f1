// What agent clients and model APIs ask of tools beyond the standard. The audits and the inspector share these rules.
import type { Fields } from '../core/base/index.js';
import { MAX_CHANGES, MAX_TOOLS, tooManyChanges, tooManyTools } from '../core/host/list-changes.js';
import { combinatorOf, COMBINATORS, hasReference, type Tool } from '../core/tool/index.js';

/** Something that may keep an agent from using a tool well. */
export interface Finding {
  /** The name of the tool. A finding about the whole list has none. */
  tool?: string;
  /** The reason and the cure. */
  message: string;
}

type Audited = Pick<Tool, 'name' | 'description' | 'inputSchema'>;

/** Chrome's advice on lengths. */
const BUDGETS = { name: 30, description: 500, parameter: 150, result: 1500 };
const MAX_NAME_FOR_MODELS = 64;
const MAX_LIST_BYTES = 65_536;
const HOLDS_SCHEMAS = ['items', 'prefixItems', 'additionalProperties', ...COMBINATORS];

const overBudget = (what: string, { length }: string, budget: number) =>
  length > budget ? [`${what} has ${length} characters. Aim for ${budget} at most, as Chrome advises.`] : [];

function adviseOnFields(schema: unknown, path: string): string[] {
  if (typeof schema !== 'object' || !schema) return [];
  const { description, properties, $defs, definitions, ...others } = schema as Fields;
  const ownText = path && typeof description === 'string' ? description : '';
  const inner = HOLDS_SCHEMAS.flatMap((keyword) => others[keyword]);
  const below = (key: string) => (path ? `${path}.${key}` : key);
  return [
    ...overBudget(`The description of "${path}"`, ownText, BUDGETS.parameter),
    ...Object.entries(properties ?? {}).flatMap(([key, field]) => [
      ...overBudget(`The name "${below(key)}"`, key, BUDGETS.name),
      ...adviseOnFields(field, below(key)),
    ]),
    ...Object.entries($defs ?? definitions ?? {}).flatMap(([key, part]) => adviseOnFields(part, below(key))),
    ...inner.flatMap((part) => adviseOnFields(part, path)),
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
  const about = (tool: string) => (advice: string) => ({ tool, message: `The tool "${tool}": ${advice}` });
  const ofTools = tools.flatMap((tool) => adviseOnTool(tool).map(about(tool.name)));
  return [...adviseOnList(tools, changes).map((message) => ({ message })), ...ofTools];
}

/** What the inspector would advise on these tools. A test can expect there to be nothing. */
export const auditTools = (tools: readonly Audited[]): Finding[] => audit(tools, 0);
