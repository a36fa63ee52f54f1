// Playwright sends these functions to the page as text, so each stands alone. None names an inner
// function, for which some compilers would add a helper that the page lacks.
import type { Host } from '../core/host/find.js';
import type { watchList } from '../core/host/list-changes.js';

export function listInPage() {
  const host: Host | undefined = document.modelContext;
  return host?.getTools && host.executeTool ? host.getTools() : null;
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

/** Gives `null` if there was no such tool to run. */
export async function callInPage(controller: AbortController, [name, input]: [string, object]) {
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

export function removeWebMcp(): void {
  Reflect.deleteProperty(Document.prototype, 'modelContext');
  Reflect.deleteProperty(Navigator.prototype, 'modelContext');
}
