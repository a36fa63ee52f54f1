import type { Definition } from './definition.js';
import type { Host } from './host.js';

/** What the host calls. Some hosts pass no options, or no input. */
export type Execute = (input?: unknown, options?: { signal?: AbortSignal | undefined }) => Promise<unknown>;

const CURES: Record<string, string> = {
  NotAllowedError: 'Allow "tools" in the Permissions-Policy header and on any enclosing iframe',
  SecurityError: 'List only secure origins in exposedTo, and do not send Origin-Agent-Cluster: ?0',
  InvalidStateError: 'Give it a description, and a name of 1 to 128 ASCII letters, digits, "_", "-" or "."',
};

/** Several refusals share one error name and no message is specified, so rule out the others. */
export function isNameTaken({ name, description }: Definition, error: Partial<Error>): boolean {
  return error.name === 'InvalidStateError' && !!description && /^[\w.-]{1,128}$/.test(name);
}

function explain(definition: Definition, cause: unknown): Error {
  // By shape, as a DOMException is not an `instanceof Error` everywhere.
  const { name = 'Error', message = String(cause) } = Object(cause) as Partial<Error>;
  const cure = isNameTaken(definition, { name })
    ? 'Choose another name, or remove the tool that has this one'
    : (CURES[name] ?? 'Correct the definition of the tool');
  const text = `Cannot register the tool "${definition.name}": ${message.replace(/\.$/, '')}. ${cure}.`;
  return Object.assign(new Error(text, { cause }), { name });
}

/** Registers a definition until `signal` aborts. Rejects with an error that says tool, cause and cure. */
export async function register(
  host: Host,
  definition: Definition,
  execute: Execute,
  signal: AbortSignal,
): Promise<void> {
  const { exposedTo, fault, ...descriptor } = definition;
  try {
    if (fault) throw fault;
    await host.registerTool({ ...descriptor, execute }, { signal, exposedTo });
  } catch (cause) {
    throw explain(definition, cause);
  }
}
