declare const process: { env: { NODE_ENV?: string } };

export function inDevelopment(): boolean {
  // Not `typeof process`: bundlers replace this very expression, and define no `process`.
  try {
    return process.env.NODE_ENV !== 'production';
  } catch {
    return true;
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
