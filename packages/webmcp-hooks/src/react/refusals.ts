declare const process: { env: { NODE_ENV?: string } };

/** The present error of each hook's tool that is not registered, for the inspector. */
export const refusals = new Map<object, Error>();
export const refusalListeners = new Set<() => void>();

export function setRefusal(owner: object, error: Error | null): void {
  if (error) {
    refusals.set(owner, error);
    if (process.env.NODE_ENV !== 'production') console.error(error);
  } else if (!refusals.delete(owner)) {
    return;
  }
  for (const listener of refusalListeners) listener();
}
