import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Sticker } from '../model';

const LIFETIME_MS = 60 * 60 * 1000;

export interface Session {
  userId: string;
  member: boolean;
  expiresAt: number;
  quantities: Map<Sticker, number>;
}

/** Sessions by the secret in their cookie. */
export type Sessions = Map<string, Session>;

const secretOf = (request: IncomingMessage) =>
  /(?:^|; )shop-session=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1] ?? '';

export function findSession(sessions: Sessions, request: IncomingMessage): Session | undefined {
  const session = sessions.get(secretOf(request));
  return session && session.expiresAt > Date.now() ? session : undefined;
}

/** Ends the request's session, if it has one, and starts another. A real shop would ask for a password. */
export function startSession(
  sessions: Sessions,
  request: IncomingMessage,
  response: ServerResponse,
  member: boolean,
): Session {
  // Signing in keeps the cart. Signing out leaves it behind.
  const quantities = new Map(member ? findSession(sessions, request)?.quantities : []);
  sessions.delete(secretOf(request));
  const secret = randomUUID();
  const session = { userId: randomUUID(), member, expiresAt: Date.now() + LIFETIME_MS, quantities };
  sessions.set(secret, session);
  response.setHeader('Set-Cookie', `shop-session=${secret}; Path=/; HttpOnly; SameSite=Lax`);
  return session;
}
