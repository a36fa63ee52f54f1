import { inDevelopment } from './problems.js';

const MAX_CHARACTERS = 100_000;
const tooLarge = /* @__PURE__ */ new WeakSet<object>();

/** Logs an answer that is more than a model can use, but not again for one subject while its answers stay so. */
export function warnOfSize(subject: object, source: string, answer: unknown): void {
  const length = inDevelopment() ? JSON.stringify(answer).length : 0;
  if (length <= MAX_CHARACTERS) return void tooLarge.delete(subject);
  if (tooLarge.has(subject)) return;
  tooLarge.add(subject);
  console.warn(
    `${source} has ${length} characters of JSON. A model must read all of it, and clients may cut it off. Send fewer fields, or a page at a time.`,
  );
}
