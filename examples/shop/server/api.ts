import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { EXPIRED, SORTS, type Order, type Sticker, type Visit } from '../model';
import { saveAddress } from './address';
import { cartOf, setQuantities } from './cart';
import { refine, type Catalog } from './catalog';
import { MAX_BODY_BYTES, MAX_LINES, MAX_PAGE_SIZE, MAX_QUANTITY, MAX_QUERY_LENGTH } from './limits';
import { agreedSchema, checkIsOpen, placeOrder } from './orders';
import { Refusal } from './refusal';
import { findSession, newVisit, secretOf, startSession, type Sessions } from './sessions';

export interface ShopState {
  catalog: Catalog;
  sessions: Sessions;
  orders: Order[];
  partnerOrigins: string[];
  /** Stands in for a slow database. */
  searchLatencyMs: number;
  searches: { started: number; cancelled: number };
}

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) => z.coerce.number().int().min(min).max(max);
const searchSchema = z.object({
  q: z.string().trim().max(MAX_QUERY_LENGTH).default(''),
  minPriceCents: whole(0).optional(),
  maxPriceCents: whole(0).optional(),
  inStock: z.stringbool().optional(),
  sort: z.enum(SORTS).optional(),
  offset: whole(0).default(0),
  limit: whole(1, MAX_PAGE_SIZE).default(20),
});
const lineSchema = z.object({ id: z.string(), quantity: whole(0, MAX_QUANTITY) });
const linesSchema = z.array(lineSchema).max(MAX_LINES);

async function search(state: ShopState, member: boolean, parameters: unknown, signal: AbortSignal) {
  const { q, offset, limit, ...refinement } = searchSchema.parse(parameters);
  state.searches.started++;
  signal.addEventListener('abort', () => state.searches.cancelled++);
  await setTimeout(state.searchLatencyMs, undefined, { signal });
  const { found, loose } = state.catalog.match(q, member);
  const matches = refine(found, refinement);
  return { items: matches.slice(offset, offset + limit), total: matches.length, loose };
}

async function readBody(request: IncomingMessage): Promise<unknown> {
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES))
    throw new Refusal(413, 'The request is too large, or does not say how large it is.');
  return json(request).catch(() => Promise.reject(new Refusal(400, 'The request is not JSON.')));
}

async function route(
  state: ShopState,
  request: IncomingMessage,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<unknown> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
  const endpoint = `${request.method} ${pathname}`;
  const parameters = Object.fromEntries(searchParams);
  // First, so that nothing is awaited between finding the session and changing it.
  const body = request.method === 'PUT' || pathname === '/api/orders' ? await readBody(request) : undefined;
  const secret = secretOf(request);
  const found = findSession(state.sessions, secret);
  if (!found && pathname !== '/api/session') throw new Refusal(401, EXPIRED);
  const session = found ?? startSession(state.sessions, secret, response);
  const visit = (): Visit => ({
    user: { id: session.userId, member: session.member },
    cart: cartOf(session),
    orders: session.orders,
    partnerOrigins: state.partnerOrigins,
    hasExpired: (!found && !!secret) || undefined,
  });

  const sticker = (id = '') => {
    const match = state.catalog.find(id, session.member);
    if (match) return match;
    throw new Refusal(404, 'There is no such sticker, or it is for members. Sign in to see their range.');
  };
  if (endpoint === 'GET /api/search') return search(state, session.member, parameters, signal);
  if (endpoint === 'GET /api/sticker') return sticker(parameters.id);

  // The rest answer with the whole visit, also when they refuse a change, so the page is never out of date.
  const endpoints: Record<string, () => unknown> = {
    'GET /api/visit'() {},
    'GET /api/session'() {},
    // A real shop would ask for a password. A sign-in names its guest, so that a slow one cannot undo a later sign-out.
    'POST /api/session'() {
      const isMeant = !found || (parameters.user ?? session.userId) === session.userId;
      if (isMeant && !session.member) Object.assign(session, { userId: randomUUID(), member: true });
    },
    'DELETE /api/session': () => Object.assign(session, newVisit()),
    'POST /api/cart'() {
      const { id, quantity } = lineSchema.parse(parameters);
      setQuantities(session, [[sticker(id), (session.quantities.get(sticker(id)) ?? 0) + quantity]]);
    },
    'PUT /api/cart'() {
      const lines = linesSchema.parse(body);
      const changes = lines.map(({ id, quantity }): [Sticker, number] => [sticker(id), quantity]);
      setQuantities(session, changes);
    },
    'DELETE /api/cart': () => session.quantities.clear(),
    'PUT /api/address': () => saveAddress(session, body),
    'DELETE /api/address': () => delete session.address,
    'POST /api/orders': () => placeOrder(session, agreedSchema.parse(body), state.orders),
  };
  const perform = endpoints[endpoint];
  if (!perform) throw new Refusal(404, 'There is no such endpoint.');
  try {
    if (found) checkIsOpen(session, parameters.cart);
    perform();
  } catch (error) {
    if (error instanceof Refusal) error.details.visit = visit();
    throw error;
  }
  return visit();
}

export async function answerApi(
  state: ShopState,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const hangUp = new AbortController();
  response.on('close', () => response.writableEnded || hangUp.abort());
  const send = (status: number, body: unknown) =>
    response
      .writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
      .end(JSON.stringify(body));
  try {
    send(200, await route(state, request, response, hangUp.signal));
  } catch (error) {
    if (error instanceof Refusal) send(error.status, { message: error.message, ...error.details });
    else if (error instanceof z.ZodError) send(400, { message: z.prettifyError(error) });
    else if (!hangUp.signal.aborted) {
      console.error(error);
      send(500, { message: 'The shop has a fault.' });
    }
  }
}
