import { waitFor } from '../core/base/index.js';

const POLL_MS = 25;

/** Looks until it finds something or the time is up, and gives the last thing that it found. */
export async function poll<T>(look: () => T | Promise<T>, timeoutMs: number): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const found = await look();
    if (found || performance.now() >= deadline) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

export async function within<T>(ms: number, what: string, step: T | Promise<T>): Promise<T> {
  if (await waitFor(Promise.resolve(step), { ms })) return step;
  throw new Error(`${what} did not finish within ${ms} ms.`);
}
