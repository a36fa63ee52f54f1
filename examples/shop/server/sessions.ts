// A browser gets its cookie once, and keeps it through every sign-in, sign-out and expiry. Those change only the one
// session that the cookie names. So a request that was slow can neither bring an older cookie back nor miss a newer one.
// A shop with real accounts must also stop others from planting that cookie, as the prefix `__Host-` does on HTTPS.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Address, Order, Sticker } from '../model';
import { MAX_SESSIONS, SESSION_IDLE_MS } from './limits';

export interface Session {
  userId: string;
  member: boolean;
  expiresAt: number;
  quantities: Map<Sticker, number>;
  cartKey: string;
  orders: Order[];
  address?: Address;
}

/** Sessions by the secret in their cookie. The one that has been idle longest comes first. */
export type Sessions = Map<string, Session>;

/** What a visit begins with, and what signing out leaves. */
export const newVisit = () => ({
  userId: randomUUID(),
  member: false,
  quantities: new Map(),
  cartKey: randomUUID(),
  orders: [],
  address: undefined,
});

export const secretOf = (request: IncomingMessage) =>
  /(?:^|; )shop-session=([\w-]{36})/.exec(request.headers.cookie ?? '')?.[1] ?? '';

/** Keeps a session alive for another hour. */
function keep(sessions: Sessions, secret: string, session: Omit<Session, 'expiresAt'>): Session {
  sessions.delete(secret);
  sessions.set(secret, Object.assign(session, { expiresAt: Date.now() + SESSION_IDLE_MS }));
  return sessions.get(secret)!;
}

export function findSession(sessions: Sessions, secret: string): Session | undefined {
  const session = sessions.get(secret);
  return session && session.expiresAt > Date.now() ? keep(sessions, secret, session) : undefined;
}

/** Forgets the sessions that have expired, and the longest idle ones if there are too many. */
export function sweepSessions(sessions: Sessions): void {
  for (const [secret, { expiresAt }] of sessions) {
    if (expiresAt > Date.now() && sessions.size <= MAX_SESSIONS) return;
    sessions.delete(secret);
  }
}

export function startSession(sessions: Sessions, knownSecret: string, response: ServerResponse): Session {
  const secret = knownSecret || randomUUID();
  if (!knownSecret)
    response.setHeader('Set-Cookie', `shop-session=${secret}; Path=/; HttpOnly; SameSite=Lax`);
  const session = keep(sessions, secret, newVisit());
  sweepSessions(sessions);
  return session;
}
