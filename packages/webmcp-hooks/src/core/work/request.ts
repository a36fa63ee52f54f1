// What an agent sends: its input, and the fields that the library adds to that.
import type { LiveTool } from '../tool/index.js';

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
  const discardsTyping = [true, 'true'].includes(added.discardTyping as true);
  return { input, ifVersion: added.ifVersion, ticket: readTicket(added.callTicket), discardsTyping };
}

/** Equal input cannot say whether a call means "keep waiting" or "do it again". A ticket can. */
export interface Ticket {
  kind: 'wait' | 'go';
  /** For a ticket to wait, this is the id of its entry in the ledger. */
  id: string;
}

export const randomId = (): string => Math.random().toString(36).slice(2, 9);

export const writeTicket = ({ kind, id }: Ticket): string => `${kind}:${id}`;

/** Agents fill optional fields with `null` or "none", which is no ticket. They may also copy the quotes around one. */
function readTicket(sent: unknown): Ticket | undefined {
  const [, kind, id] = (typeof sent === 'string' && /^\W*(wait|go):(\w+(?:\.\w+)?)\W*$/.exec(sent)) || [];
  return id ? { kind: kind as Ticket['kind'], id } : undefined;
}
