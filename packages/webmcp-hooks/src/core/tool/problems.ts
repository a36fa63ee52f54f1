import { logListChange } from './list-warnings.js';
import { logSize } from './size-warning.js';

declare const process: { env: { NODE_ENV?: string } };

export function inDevelopment(): boolean {
  // Not `typeof process`: bundlers replace this very expression, and define no `process`.
  try {
    return process.env.NODE_ENV !== 'production';
  } catch {
    return true;
  }
}

/** Repeats the test of `inDevelopment` in place, because only then can a production build drop the warnings. */
export function warnOfListChange(): void {
  try {
    if (process.env.NODE_ENV !== 'production') logListChange();
  } catch {
    logListChange();
  }
}

/** Written out like `warnOfListChange`, for the same reason. */
export function warnOfSize(subject: object, source: string, answer: unknown): void {
  try {
    if (process.env.NODE_ENV !== 'production') logSize(subject, source, answer);
  } catch {
    logSize(subject, source, answer);
  }
}

/** What is wrong with the page's tools at present, for the inspector. */
export const problems = new Map<object, Error>();
export const problemListeners = new Set<() => void>();

/** Tells the developer of a problem, which lasts until its subject is given `null`. */
export function setProblem(subject: object, problem: Error | null): void {
  if (problem) {
    problems.set(subject, problem);
    if (inDevelopment()) console.error(problem);
  } else if (!problems.delete(subject)) {
    return;
  }
  for (const listener of problemListeners) listener();
}
