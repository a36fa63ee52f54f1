import { PATIENCE_MS } from '../base/index.js';
import { readsDifferently, sameJson } from '../json/index.js';
import type { Tool } from './options.js';
import { toJsonSchema, withObjectRoot } from './schema-option.js';

export type AddedField = 'ifVersion' | 'discardTyping' | 'callTicket';

/** A JSON copy of all that agents see of a tool. A registration stands for exactly one descriptor. */
export interface Descriptor extends Omit<WebMCP.ModelContextTool, 'execute'> {
  exposedTo?: string[];
  /** The fields that the library adds to `inputSchema` when it publishes it. */
  addedFields?: AddedField[];
  /** Why the tool could not be described. Such a descriptor is never registered. */
  fault?: Error;
}

export const isWrite = ({ steps, annotations }: Tool): boolean =>
  !!steps?.draft || !annotations?.readOnlyHint;

/** Whether the person sees each call before anything happens, and so would notice a repeat. */
export const asksPerson = ({ confirm, steps }: Tool): boolean => !!(confirm || steps?.draft);

/** Whether the tool's work can outlast its call. Any other work ends when the agent's patience does. */
export const takesTickets = (tool: Tool): boolean =>
  isWrite(tool) || !!tool.confirm || (tool.timeoutMs ?? 0) > PATIENCE_MS;

const guardsTyping = ({ leavesPage, steps }: Tool) => !!(leavesPage || steps?.guardsTyping);

/** Never throws, because hooks call it while rendering. */
export function describeTool(tool: Tool, knownFault = tool.fault): Descriptor {
  try {
    if (knownFault) throw knownFault;
    if (typeof tool.execute !== 'function') throw new TypeError('execute is not a function');
    const given = toJsonSchema(tool.inputSchema, 'input');
    const inputSchema = given && withObjectRoot(given as Record<string, unknown>);
    const outputSchema = toJsonSchema(tool.outputSchema, 'output');
    const addedFields = [
      tool.basedOn ? 'ifVersion' : [],
      guardsTyping(tool) ? 'discardTyping' : [],
      takesTickets(tool) ? 'callTicket' : [],
    ].flat();
    const taken = addedFields.find((field) => field in Object(inputSchema?.properties));
    if (taken)
      throw new TypeError(
        `The library adds the field ${taken}, which inputSchema has already. Remove it there`,
      );
    const { name, title, description, annotations, exposedTo } = tool;
    const visible = { name, title, description, inputSchema, outputSchema, annotations };
    return JSON.parse(JSON.stringify({ ...visible, exposedTo, addedFields })) as Descriptor;
  } catch (fault) {
    return { name: tool.name, description: '', fault: fault as Error };
  }
}

const unchanged = (now: unknown, before: unknown, json: unknown) => now === before || sameJson(now, json);

const withoutDefaults = (descriptor: Descriptor) =>
  JSON.stringify(descriptor, (key, value: unknown) => (key === 'default' ? undefined : value));

/**
 * Whether `descriptor`, which fitted the tool `before`, still fits it. A wrong "no" for an unchanged tool
 * would never end: it registers again, which renders again.
 */
export function stillFits(descriptor: Descriptor, tool: Tool, before: Tool): boolean {
  if (tool.name !== before.name) return false;
  if (descriptor.fault || tool.fault) return String(describeTool(tool).fault) === String(descriptor.fault);
  // Field by field, because this runs on every render and a loop over their names is slower.
  if (
    tool.title === before.title &&
    tool.description === before.description &&
    !tool.basedOn === !before.basedOn &&
    guardsTyping(tool) === guardsTyping(before) &&
    takesTickets(tool) === takesTickets(before) &&
    unchanged(tool.inputSchema, before.inputSchema, descriptor.inputSchema) &&
    unchanged(tool.outputSchema, before.outputSchema, descriptor.outputSchema) &&
    unchanged(tool.annotations, before.annotations, descriptor.annotations) &&
    unchanged(tool.exposedTo, before.exposedTo, descriptor.exposedTo)
  ) {
    return true;
  }
  // An inline Standard Schema, or anything with `toJSON`, shows its content only when converted.
  const next = describeTool(tool);
  if (sameJson(next, descriptor)) return true;
  // A computed default, such as a random id, differs on each conversion of one and the same schema.
  return (
    withoutDefaults(next) === withoutDefaults(descriptor) &&
    !readsDifferently(descriptor, describeTool(before), next)
  );
}

export function changedField(before: Tool, tool: Tool): string | undefined {
  const [was, is] = [describeTool(before), describeTool(tool)];
  const fields = Object.keys({ ...was, ...is }) as (keyof Descriptor)[];
  return fields.find((field) => !sameJson(is[field], was[field]));
}
