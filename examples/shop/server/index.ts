import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { answerApi, type ShopState } from './api';
import { createCatalog, type Emoji } from './catalog';
import { SWEEP_EVERY_MS } from './limits';
import { sweepSessions } from './sessions';

export interface ShopOptions {
  /** Default: any free port. */
  port?: number;
  /** Origins that may embed the shop and use its search tool. Default: none. */
  partnerOrigins?: string[];
  /** Sent with every page. Default: only a Content-Security-Policy. */
  headers?: Record<string, string>;
  /** Sold beside the Emojibase ones. Default: none. */
  extraStickers?: Emoji[];
}

export type Shop = Awaited<ReturnType<typeof startShop>>;

/** Serves the built page and its API on the loopback interface. All state is in memory. */
export async function startShop({ port = 0, partnerOrigins = [], headers, extraStickers }: ShopOptions = {}) {
  const state: ShopState = {
    catalog: createCatalog(extraStickers),
    sessions: new Map(),
    orders: [],
    partnerOrigins,
    searchLatencyMs: 0,
    searches: { started: 0, cancelled: 0 },
  };
  const servePage = sirv(fileURLToPath(new URL('../dist', import.meta.url)), {
    // Every other address gets the page, which has words for those that it does not know.
    single: true,
    ignores: false,
  });
  const commonHeaders = new Map(
    Object.entries({ 'Content-Security-Policy': "default-src 'self'; script-src 'self'", ...headers }),
  );
  const server = createServer((request, response) => {
    response.setHeaders(commonHeaders);
    if (request.url?.startsWith('/api/')) void answerApi(state, request, response);
    else servePage(request, response);
  });
  const sweeping = setInterval(() => sweepSessions(state.sessions), SWEEP_EVERY_MS).unref();
  server.on('close', () => clearInterval(sweeping));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    state,
    close: () => server.close().closeAllConnections(),
  };
}
