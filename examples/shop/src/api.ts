import { ToolError } from 'webmcp-hooks';
import type { Cart, Order, Sticker, Visit } from '../model';

async function request<T>(
  method: string,
  path: string,
  parameters: Record<string, string> = {},
  signal?: AbortSignal,
): Promise<T> {
  const response = await fetch(`/api/${path}?${new URLSearchParams(parameters)}`, { method, signal });
  if (response.ok) return (await response.json()) as T;
  // A refusal is worded for whoever asked, so agents may read it. A server fault is not.
  if (response.status < 500) throw new ToolError(((await response.json()) as { message: string }).message);
  throw new Error('The shop is not answering. Try again in a moment.');
}

/** The one search of the shop. The form and the tool both call it. */
export function search(query: string, { signal, limit }: { signal: AbortSignal; limit: number }) {
  return request<Sticker[]>('GET', 'search', { q: query, limit: String(limit) }, signal);
}

export const getSticker = (id: string, signal: AbortSignal) =>
  request<Sticker>('GET', 'sticker', { id }, signal);
export const getVisit = () => request<Visit>('GET', 'session');
export const setSignedIn = (signedIn: boolean) => request<Visit>(signedIn ? 'POST' : 'DELETE', 'session');
export const addToCart = (id: string, quantity: number) =>
  request<Cart>('POST', 'cart', { id, quantity: String(quantity) });
export const removeFromCart = (id: string) => request<Cart>('DELETE', 'cart', { id });
export const placeOrder = (totalCents: number) =>
  request<Order>('POST', 'orders', { totalCents: String(totalCents) });
