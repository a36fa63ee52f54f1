/** Where a Server Action redirected to, if that is why its promise rejected. */
export function redirectTarget(error: unknown): string | undefined {
  const { digest } = Object(error) as { digest?: unknown };
  return typeof digest === 'string' ? /^NEXT_REDIRECT;\w+;(.*);\d+;$/.exec(digest)?.[1] : undefined;
}
