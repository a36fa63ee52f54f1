import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { Order, Visit } from '../model';
import { addToCart, cartOf, placeOrder } from './cart';
import type { Catalog } from './catalog';
import { Refusal } from './refusal';
import { findSession, startSession, type Session, type Sessions } from './sessions';

export interface ShopState {
  catalog: Catalog;
  sessions: Sessions;
  orders: Order[];
  partnerOrigins: string[];
  /** Stands in for a slow database. */
  searchLatencyMs: number;
  searches: { started: number; cancelled: number };
}

const count = (max: number) => z.coerce.number().int().min(1).max(max);
const searchSchema = z.object({ q: z.string().trim().max(400), limit: count(100) });
const quantitySchema = count(99);
const totalSchema = z.coerce.number();

async function search(state: ShopState, member: boolean, parameters: unknown, signal: AbortSignal) {
  const { q, limit } = searchSchema.parse(parameters);
  state.searches.started++;
  signal.addEventListener('abort', () => state.searches.cancelled++);
  await setTimeout(state.searchLatencyMs, undefined, { signal });
  return state.catalog.search(q, member, limit);
}

function route(
  state: ShopState,
  request: IncomingMessage,
  response: ServerResponse,
  signal: AbortSignal,
): unknown {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
  const endpoint = `${request.method} ${pathname}`;
  const parameters = Object.fromEntries(searchParams);
  const session = findSession(state.sessions, request);
  const renew = (member: boolean) => startSession(state.sessions, request, response, member);
  const visit = (current: Session): Visit => ({
    user: { id: current.userId, member: current.member },
    cart: cartOf(current),
    partnerOrigins: state.partnerOrigins,
  });

  if (endpoint === 'GET /api/session') return visit(session ?? renew(false));
  if (endpoint === 'POST /api/session') return visit(renew(true));
  if (endpoint === 'DELETE /api/session') return visit(renew(false));
  if (!session) throw new Refusal(401, 'The sign-in has expired. Sign in again, or reload the page.');

  const sticker = () => {
    const found = state.catalog.find(parameters.id ?? '', session.member);
    if (!found)
      throw new Refusal(404, 'No sticker has that id, or it is for members only. Take an id from a search.');
    return found;
  };
  switch (endpoint) {
    case 'GET /api/search':
      return search(state, session.member, parameters, signal);
    case 'GET /api/sticker':
      return sticker();
    case 'POST /api/cart':
      return addToCart(session, sticker(), quantitySchema.parse(parameters.quantity));
    case 'DELETE /api/cart':
      session.quantities.delete(sticker());
      return cartOf(session);
    case 'POST /api/orders':
      return placeOrder(session, totalSchema.parse(parameters.totalCents), state.orders);
    default:
      throw new Refusal(404, 'There is no such endpoint.');
  }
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
    if (error instanceof Refusal) send(error.status, { message: error.message });
    else if (error instanceof z.ZodError) send(400, { message: z.prettifyError(error) });
    else if (!hangUp.signal.aborted) {
      console.error(error);
      send(500, { message: 'The shop has a fault.' });
    }
  }
}
