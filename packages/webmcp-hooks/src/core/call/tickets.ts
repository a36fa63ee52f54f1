// Equal input cannot say whether a call means "keep waiting" or "do it again". A ticket can.

export interface Ticket {
  kind: 'wait' | 'go';
  /** For a ticket to wait, this is the id of its entry in the ledger. */
  id: string;
}

export const randomId = (): string => Math.random().toString(36).slice(2, 9);

export const writeTicket = ({ kind, id }: Ticket): string => `${kind}:${id}`;

/** Agents fill optional fields with `null` or "none", which is no ticket. They may also copy the quotes around one. */
export function readTicket(sent: unknown): Ticket | undefined {
  const [, kind, id] = (typeof sent === 'string' && /^\W*(wait|go):(\w+(?:\.\w+)?)\W*$/.exec(sent)) || [];
  return id ? { kind: kind as Ticket['kind'], id } : undefined;
}
