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

/** Logs those lines once, however often Strict Mode registers the tool. */
export function logFaults(tool: Described, given: Described): void {
  const inputSchema = tool.inputSchema && formToEnforce(tool.inputSchema, given.inputSchema ?? undefined);
  if (!logged.has(tool))
    for (const fault of schemaFaults({ ...tool, inputSchema })) console.error(new TypeError(fault));
  logged.add(tool);
}
