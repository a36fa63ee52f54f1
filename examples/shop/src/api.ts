import type { Address, Cart, Problem, Quantity, Sticker, Visit } from '../model';
import { toQueryString, type Listing } from './paths';

const DEADLINE_MS = 8000;

/** What the server refused. `status` is undefined if it gave no usable answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number | undefined,
    readonly problem: Problem,
  ) {
    super(problem.message);
  }
}

interface RequestOptions {
  signal?: AbortSignal;
  body?: object;
  /** What to tell the person if no answer comes. */
  ifUnanswered?: string;
}

async function request<T = Visit>(method: string, path: string, options: RequestOptions = {}): Promise<T> {
  const { signal, body, ifUnanswered = 'The shop is not answering. Try again in a moment.' } = options;
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.any([AbortSignal.timeout(DEADLINE_MS), ...(signal ? [signal] : [])]),
    });
    if (response.ok) return (await response.json()) as T;
    if (response.status === 401) dispatchEvent(new Event('visit-expired'));
    if (response.status < 500) throw new ApiError(response.status, (await response.json()) as Problem);
  } catch (error) {
    if (error instanceof ApiError || signal?.aborted) throw error;
  }
  throw new ApiError(undefined, { message: ifUnanswered });
}

type Matches = { items: Sticker[]; total: number; loose: boolean };

/** The one search of the shop. The page and the tool both call it. */
export const search = ({ query, ...rest }: Listing & { limit: number }, signal: AbortSignal) =>
  request<Matches>('GET', `search${toQueryString({ q: query, ...rest })}`, { signal });

export const getSticker = (id: string, signal: AbortSignal) =>
  request<Sticker>('GET', `sticker${toQueryString({ id })}`, { signal });

/** One tab at a time, so that only the first request of a browser comes without a cookie. */
export const startVisit = () => navigator.locks.request('start-visit', () => request('GET', 'session'));
export const getVisit = () => request('GET', 'visit');
export const signIn = (user: string) => request('POST', `session?user=${user}`);

/** The changes to one cart. The server refuses them once that has been ordered. */
export const changesTo = ({ key: cart }: Cart) => ({
  add: (id: string, quantity: number) =>
    request('POST', `cart${toQueryString({ cart, id, quantity })}`, {
      ifUnanswered:
        'The shop did not answer, so the sticker may have been added. Check the cart before adding it again.',
    }),
  setQuantities: (body: Quantity[]) => request('PUT', `cart?cart=${cart}`, { body }),
  empty: () => request('DELETE', `cart?cart=${cart}`),
  saveAddress: (body: Address) => request('PUT', `address?cart=${cart}`, { body }),
  signOut: () => request('DELETE', `session?cart=${cart}`),
  removeAddress: () => request('DELETE', `address?cart=${cart}`),
});

export const placeOrder = (agreed: Cart) =>
  request('POST', 'orders', {
    body: { ...agreed, lines: agreed.lines.map(({ id, title, quantity }) => ({ id, title, quantity })) },
    ifUnanswered:
      'The shop did not answer, so the order may have been placed. Order again to find out: it is never placed twice.',
  });
