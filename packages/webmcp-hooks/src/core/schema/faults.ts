import { standardOf } from '../tool/standard-schema.js';
import { compile, formToEnforce } from './compile.js';

interface Described {
  name: string;
  inputSchema?: object | null | undefined;
  outputSchema?: object | null | undefined;
}

/** What the developer should hear about a tool's schemas: a line for each that cannot be enforced. */
export function schemaFaults(tool: Described): string[] {
  return (['inputSchema', 'outputSchema'] as const).flatMap((option) => {
    const faults = tool[option] ? compile(tool[option]).faults : [];
    return faults.length
      ? `The ${option} of the tool "${tool.name}" cannot be enforced. ${faults.join('. ')}. Correct the schema.`
      : [];
  });
}

const logged = new WeakSet<Described>();

/** Logs those lines once, however often Strict Mode registers the tool. A schema library enforces its own schemas. */
export function logFaults(tool: Described, given: Described): void {
  if (logged.has(tool)) return;
  logged.add(tool);
  const ours = (option: 'inputSchema' | 'outputSchema') => {
    const schema = given[option] ?? undefined;
    return tool[option] && !standardOf(schema) ? formToEnforce(tool[option], schema) : undefined;
  };
  const schemas = { name: tool.name, inputSchema: ours('inputSchema'), outputSchema: ours('outputSchema') };
  for (const fault of schemaFaults(schemas)) console.error(new TypeError(fault));
}
