import type { AvailableTool } from '../core/host/available-tools.js';

/** Chrome's guidance on lengths, and the count at which Lighthouse warns. No browser enforces them. */
const BUDGETS = { name: 30, description: 500, parameter: 150, result: 1500, tools: 40 };
const MAX_NAME_FOR_MODELS = 64;
const COMBINATORS = ['anyOf', 'oneOf', 'allOf'];

function overBudget(what: string, length: number, budget: number): string[] {
  return length > budget ? [`${what} has ${length} characters. Aim for ${budget} at most.`] : [];
}

const HOLDS_SCHEMAS = ['items', 'prefixItems', 'additionalProperties', ...COMBINATORS];

/** Advice on the names and descriptions of a schema's fields, at any depth. */
function adviseOnFields(schema: unknown, path: string): string[] {
  if (typeof schema !== 'object' || !schema) return [];
  const { description, properties, $defs, definitions, ...others } = schema as Record<string, unknown>;
  const below = (key: string) => (path ? `${path}.${key}` : key);
  return [
    ...(path && typeof description === 'string'
      ? overBudget(`The description of "${path}"`, description.length, BUDGETS.parameter)
      : []),
    ...Object.entries(properties ?? {}).flatMap(([key, field]) => [
      ...overBudget(`The name "${below(key)}"`, key.length, BUDGETS.name),
      ...adviseOnFields(field, below(key)),
    ]),
    ...Object.entries($defs ?? definitions ?? {}).flatMap(([key, part]) => adviseOnFields(part, below(key))),
    ...HOLDS_SCHEMAS.flatMap((keyword) => [others[keyword]].flat()).flatMap((part) =>
      adviseOnFields(part, path),
    ),
  ];
}

export function adviseOnTool({ name, description, inputSchema }: AvailableTool): string[] {
  return [
    ...(name.includes('.') || name.length > MAX_NAME_FOR_MODELS
      ? [
          `Some model APIs, such as OpenAI's, refuse a name with a dot or over ${MAX_NAME_FOR_MODELS} characters. Rename the tool.`,
        ]
      : []),
    ...COMBINATORS.filter((keyword) => keyword in Object(inputSchema)).map(
      (keyword) =>
        `Some model APIs, such as Anthropic's, refuse ${keyword} at the root of an input schema. Move it into a property, or split the tool.`,
    ),
    ...overBudget('The name', name.length, BUDGETS.name),
    ...overBudget('The description', description.length, BUDGETS.description),
    ...new Set(adviseOnFields(inputSchema, '')),
  ];
}

export function adviseOnResult(text: string): string[] {
  return overBudget('The result', text.length, BUDGETS.result);
}

export function adviseOnCount(count: number): string[] {
  return count > BUDGETS.tools
    ? [
        `The page has ${count} tools. Aim for ${BUDGETS.tools} at most, by enabling each only where it applies.`,
      ]
    : [];
}
