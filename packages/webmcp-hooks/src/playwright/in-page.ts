// Playwright sends these functions to the page as text, so each stands alone. None names an inner
// function, for which some compilers would add a helper that the page lacks.
import type { watchList } from '../core/host/list-changes.js';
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

/** The host, once it is there. A polyfill arrives with the page's own scripts. */
export async function hostInPage(): Promise<unknown> {
  for (let tries = 0; tries < 200 && !document.modelContext; tries++)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return document.modelContext;
}

/** The count of changes, and a number that tells this document from the next. */
export async function countInPage(list: ReturnType<typeof watchList>) {
  await list.listing;
  return { load: performance.timeOrigin, changes: list.changes };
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
