// What the parts of the view say at present: their values, and whether they are unsaved or loading.
import { LOADING_MS, remember, waitFor, type Fields } from '../base/index.js';
import { toJson } from '../json/index.js';
import { belongsHere } from './address.js';
import { views, type SharedPart } from './views.js';

const newestFirst = () => [...views().shown].sort((a, b) => b.order! - a.order!);

/** A copy of what the newest part with this name shares, of those that share anything. */
export function readPart(name: string, parts = newestFirst()): unknown {
  for (const part of parts) {
    const value = part.name === name ? part.read() : undefined;
    if (value !== undefined) return toJson(`The view "${name}"`, value);
  }
  return undefined;
}

/** What all the visible parts share. Those that fail are left out, and `onFault` hears of them. */
export function readParts(onFault: (error: unknown, name: string) => void): Fields {
  const byName = new Map<string, SharedPart[]>();
  for (const part of newestFirst()) remember(byName, part.name, () => []).push(part);
  const values = new Map<string, unknown>();
  for (const [name, parts] of byName) {
    try {
      values.set(name, readPart(name, parts));
    } catch (error) {
      onFault(error, name);
    }
  }
  return Object.fromEntries([...values].filter(([, value]) => value !== undefined).reverse());
}

export function unsavedParts(): string[] {
  const { shown, mounted } = views();
  const parts = [...shown, ...[...mounted].filter((part) => belongsHere(part.shownAt))];
  return [...new Set(parts.flatMap(({ name, status }) => (status?.dirty ? name : [])))];
}

/** Whether a part is worth waiting for. One that has been loading for a long time, as a badge may, is not. */
export const isLoading = (name?: string): boolean =>
  [...views().shown].some(
    (part) =>
      part.name === (name ?? part.name) && performance.now() - (part.loadingSince ?? -Infinity) < LOADING_MS,
  );

/**
 * Query libraries report a refetch one task late, React may take another to render that, and one fetch may lead
 * to the next. So the page counts as ready only if it still is two tasks later.
 */
export const whileBusy = (isBusy: () => boolean, signal: AbortSignal) =>
  waitFor(() => !isBusy(), { ms: LOADING_MS, signal, looks: 3, everyMs: 1 });

export async function whenLoaded(signal: AbortSignal): Promise<void> {
  if ([...views().shown].some(({ status }) => status?.loading !== undefined))
    await whileBusy(isLoading, signal);
}
