// Playwright sends these functions to the page as text, so each stands alone. None names an inner
// function, for which some compilers would add a helper that the page lacks.
import type { AvailableTool } from '../core/host/available-tools.js';

/** The tools, or `null` where the page has no API that can list and call them. */
export async function listInPage(): Promise<AvailableTool[] | null> {
  const host = document.modelContext;
  if (!host?.getTools || !host.executeTool) return null;
  return (await host.getTools()).map((tool) => ({
    name: tool.name,
    title: tool.title,
    description: tool.description,
    inputSchema: tool.inputSchema ?? null,
    outputSchema: tool.outputSchema ?? null,
    annotations: tool.annotations ?? null,
    origin: tool.origin,
  }));
}

/**
 * Counts the listings that differ from the one before, from the first call in a document on. Gives that count, and
 * a number that tells this document from the next.
 */
export async function countChangesInPage(): Promise<{ load: number; changes: number }> {
  const shared = globalThis as unknown as Record<
    symbol,
    { changes: number; listing: Promise<unknown> } | undefined
  >;
  const key = Symbol.for('webmcp-hooks.playwright');
  if (!shared[key]) {
    const counter = (shared[key] = { changes: 0, listing: Promise.resolve<unknown>(undefined) });
    let [last, isDue] = [undefined as string | undefined, false];
    const events = new EventTarget();
    events.addEventListener('list', () => {
      if (isDue) return;
      isDue = true;
      // The browser sends an event for each tool, but its first listing after a commit has all of them.
      counter.listing = counter.listing.then(async () => {
        isDue = false;
        const tools = (await document.modelContext?.getTools?.().catch(() => [])) ?? [];
        const text = JSON.stringify(
          tools.map(({ name, title, description, inputSchema, annotations }) => [
            name,
            title,
            description,
            inputSchema,
            annotations,
          ]),
        );
        if (text !== (last ?? text)) counter.changes++;
        last = text;
      });
    });
    events.dispatchEvent(new Event('list'));
    // A polyfill arrives with the page's own scripts.
    void (async () => {
      for (let tries = 0; tries < 200 && !document.modelContext; tries++)
        await new Promise((resolve) => setTimeout(resolve, 50));
      document.modelContext?.addEventListener?.('toolchange', () => events.dispatchEvent(new Event('list')));
    })();
  }
  await shared[key].listing;
  return { load: performance.timeOrigin, changes: shared[key].changes };
}

export type Attempt = { text: string } | { rejection: { name: string; message: string } } | null;

/** Gives `null` if there was no such tool to run. */
export async function callInPage(
  controller: AbortController,
  { name, input }: { name: string; input: object },
): Promise<Attempt> {
  const host = document.modelContext;
  const tool = (await host?.getTools?.())?.find((each) => each.name === name);
  if (!host || !tool) return null;
  try {
    return { text: await host.executeTool(tool, input, { signal: controller.signal }) };
  } catch (error) {
    const { name: kind = 'Error', message = String(error) } = Object(error) as Partial<Error>;
    const didNotRun = kind === 'NotFoundError' || message.startsWith('Tool not found');
    return didNotRun ? null : { rejection: { name: kind, message } };
  }
}

/** Makes the page look like a browser without WebMCP. */
export function removeWebMcp(): void {
  Reflect.deleteProperty(Document.prototype, 'modelContext');
  Reflect.deleteProperty(Navigator.prototype, 'modelContext');
}
