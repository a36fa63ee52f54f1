import type { LiveTool } from '../tool/live-tool.js';
import { readTicket } from './tickets.js';

/** One request of an agent. */
export interface Call {
  live: LiveTool;
  input: unknown;
  host: object;
  signal: AbortSignal | undefined;
  /** The page's address when the call arrived. */
  href: string | undefined;
  /** How long it has waited for this half of the library to load. */
  waitedMs: number;
}

/** Takes the fields that the library has published off the input, so that the app never sees them. */
export function splitInput({ descriptor: { addedFields = [] } }: LiveTool, sent: unknown) {
  const fields = addedFields.length ? Object.entries(Object(sent) as object) : [];
  const isAdded = ([key]: [string, unknown]) => (addedFields as string[]).includes(key);
  const added: Record<string, unknown> = Object.fromEntries(fields.filter(isAdded));
  const input = fields.some(isAdded) ? Object.fromEntries(fields.filter((field) => !isAdded(field))) : sent;
  return {
    input,
    ifVersion: added.ifVersion,
    ticket: readTicket(added.callTicket),
    discardsTyping: [true, 'true'].includes(added.discardTyping as true),
  };
}
