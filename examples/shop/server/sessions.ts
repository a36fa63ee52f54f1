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
  /** The secret of the guest's session, which lasts until the reply to the sign-in has evidently arrived. */
  guestSecret?: string;
}

/** Sessions by the secret in their cookie. The one that has been idle longest comes first. */
export type Sessions = Map<string, Session>;

const secretOf = (request: IncomingMessage) =>
  /(?:^|; )shop-session=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1] ?? '';

export const hasCookie = (request: IncomingMessage) => !!secretOf(request);

/** Each request keeps its session alive for another hour. */
export function findSession(sessions: Sessions, request: IncomingMessage): Session | undefined {
  const secret = secretOf(request);
  const session = sessions.get(secret);
  if (!session || session.expiresAt <= Date.now()) return undefined;
  const { userId, member, guestSecret = '' } = session;
  // The guest may have gone on shopping meanwhile.
  Object.assign(session, sessions.get(guestSecret), {
    userId,
    member,
    expiresAt: Date.now() + SESSION_IDLE_MS,
  });
  sessions.delete(guestSecret);
  sessions.delete(secret);
  sessions.set(secret, session);
  return session;
}

/** Forgets the sessions that have expired, and the longest idle ones if there are too many. */
export function sweepSessions(sessions: Sessions): void {
  for (const [secret, { expiresAt }] of sessions) {
    if (expiresAt > Date.now() && sessions.size <= MAX_SESSIONS) return;
    sessions.delete(secret);
  }
}

/** Starts another session in place of the request's. A real shop would ask for a password. */
export function startSession(
  sessions: Sessions,
  request: IncomingMessage,
  response: ServerResponse,
  member: boolean,
): Session {
  // Signing in keeps the cart, the address and the orders. Signing out leaves them behind.
  const kept = (member && findSession(sessions, request)) || {
    quantities: new Map(),
    cartKey: randomUUID(),
    orders: [],
  };
  const guestSecret = member ? secretOf(request) : undefined;
  if (!member) sessions.delete(secretOf(request));
  const secret = randomUUID();
  const session = {
    ...kept,
    userId: randomUUID(),
    member,
    guestSecret,
    expiresAt: Date.now() + SESSION_IDLE_MS,
  };
  sessions.set(secret, session);
  sweepSessions(sessions);
  response.setHeader('Set-Cookie', `shop-session=${secret}; Path=/; HttpOnly; SameSite=Lax`);
  return session;
}
