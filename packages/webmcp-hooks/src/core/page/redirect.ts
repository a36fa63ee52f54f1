/** What a Server Action of Next.js rejects with when it redirects. A form adds the values that it has sent. */
export interface Redirect {
  digest: string;
  submitted?: unknown;
}

/** Where an action has redirected to, if that is why it rejected. It does so after a save, but also for a person who is signed out. */
export const redirectOf = (error: unknown): string | undefined =>
  /^NEXT_REDIRECT;\w+;(.*);\d+;$/.exec(String((error as Partial<Redirect> | undefined)?.digest))?.[1];
