import { asksPerson, pageCalls, type LiveTool } from '../tool/index.js';
import { getHost, type Host } from './find.js';
import { inputFor, parseResult } from './quirks.js';

const COALESCE_MS = 50;

/** A tool on offer to this document, as plain data that has the same shape on every host. */
export interface AvailableTool {
  name: string;
  /** Empty if the tool has none. */
  title: string;
  description: string;
  inputSchema: object | null;
  outputSchema: object | null;
  annotations: WebMCP.ToolAnnotations | null;
  /** The origin of the document that registered the tool. */
  origin: string;
}

export interface ListToolsOptions {
  /** Other origins whose frames' tools to list too. Default: none. */
  fromOrigins?: readonly string[] | undefined;
}

export interface CallToolOptions {
  /** Cancels the call. Default: none. */
  signal?: AbortSignal | undefined;
}

export type Listing = { tools: AvailableTool[]; error: Error | null };

// The browser's handles hold a window, so they cannot be serialised, and newer ones cannot be copied.
const handles = new WeakMap<AvailableTool, WebMCP.Tool>();

/** Playwright sends this function to the page as text, so it stands alone. */
export function toPlainData(handle: WebMCP.Tool): AvailableTool {
  const { name, title, description, origin, inputSchema, outputSchema, annotations } = handle;
  const schemas = { inputSchema: inputSchema ?? null, outputSchema: outputSchema ?? null };
  return { name, title, description, ...schemas, annotations: annotations ?? null, origin };
}

function describe(handle: WebMCP.Tool): AvailableTool {
  const tool = toPlainData(handle);
  handles.set(tool, handle);
  return tool;
}

/** Chromium 156 calls a tool's owner `window`, and newer hosts call it `source`. */
const isOfFrame = (handle: WebMCP.Tool & { window?: Window }) =>
  (handle.source ?? handle.window ?? window) !== window;

/** Whether an entry is a tool of this document that has `confirm` or a form. */
export function asksByItself(entry: AvailableTool): boolean {
  const handle = handles.get(entry);
  const isIt = ({ open, tool }: LiveTool) =>
    open && tool.name === entry.name && tool.description === entry.description;
  // More than one tool may want this name, and any of them may have it.
  const candidates = handle && !isOfFrame(handle) ? [...pageCalls().tools].filter(isIt) : [];
  return candidates.length > 0 && candidates.every(({ tool }) => asksPerson(tool));
}

/** Sorted by name. A frame may use a name of this document's, and must not pass for it, so it comes later. */
async function getHandles(host: Host | undefined, fromOrigins: readonly string[]): Promise<WebMCP.Tool[]> {
  const listed = (await host?.getTools?.({ fromOrigins: [...fromOrigins] })) ?? [];
  return [...listed].sort((a, b) =>
    a.name === b.name ? Number(isOfFrame(a)) - Number(isOfFrame(b)) : a.name < b.name ? -1 : 1,
  );
}

/** The tools on offer to this document now, sorted by name. There are none where the browser cannot list them. */
export async function listTools({ fromOrigins = [] }: ListToolsOptions = {}): Promise<AvailableTool[]> {
  return (await getHandles(getHost(), fromOrigins)).map(describe);
}

/** Reports the tools now and after each burst of changes, until the returned function is called. */
export function watchTools(host: Host, fromOrigins: string[], report: (listing: Listing) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;

  function list() {
    timer = undefined;
    const listing = ++latest;
    getHandles(host, fromOrigins).then(
      (listed) => listing === latest && report({ tools: listed.map(describe), error: null }),
      (error: Error) => listing === latest && report({ tools: [], error }),
    );
  }
  // The browser sends one event per tool, and listing on each would be quadratic.
  const onChange = () => void (timer ??= setTimeout(list, COALESCE_MS));

  host.addEventListener?.('toolchange', onChange);
  list();
  return () => {
    latest++;
    clearTimeout(timer);
    host.removeEventListener?.('toolchange', onChange);
  };
}

async function renew(host: Host, { name, origin, source }: WebMCP.Tool): Promise<WebMCP.Tool | undefined> {
  const listed = await getHandles(host, origin === location.origin ? [] : [origin]);
  return listed.find((each) => each.name === name && each.origin === origin && each.source === source);
}

export async function callFrom(
  fromOrigins: readonly string[],
  tool: AvailableTool | string,
  input: object = {},
  { signal }: CallToolOptions = {},
): Promise<unknown> {
  const host = getHost();
  const name = typeof tool === 'string' ? tool : tool.name;
  const cannot = (reason: string) => new Error(`Cannot call the tool "${name}": ${reason}`);
  if (!host?.executeTool)
    throw cannot('this browser has no document.modelContext.executeTool. Use one that has.');
  const isNamed = (each: WebMCP.Tool) => each.name === name;
  const handle =
    typeof tool === 'string' ? (await getHandles(host, fromOrigins)).find(isNamed) : handles.get(tool);
  if (!handle) throw cannot('it is not on offer. Pass an entry of `tools`, or its name.');

  const execute = (target: WebMCP.Tool) => host.executeTool!(target, inputFor(host, input), { signal });
  try {
    return parseResult(await execute(handle));
  } catch (error) {
    // Newer hosts bind a handle to one registration. This error says that no handler has run.
    const isStale = (error as Error | undefined)?.name === 'NotFoundError' && !signal?.aborted;
    const renewed = isStale && (await renew(host, handle));
    if (!renewed) throw error;
    return parseResult(await execute(renewed));
  }
}

/** Calls an entry of `listTools`, or the tool that has this name now. Resolves with the parsed result or failure. */
export const callTool = (tool: AvailableTool | string, input?: object, options?: CallToolOptions) =>
  callFrom([], tool, input, options);
