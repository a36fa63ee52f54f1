import { dynamicTool, jsonSchema, type JSONValue, type Tool, type ToolSet } from 'ai';
import { isToolFailure, ToolError } from '../core/base/index.js';
import { asksByItself, callTool, type AvailableTool } from '../core/host/available-tools.js';
import { belongsHere, currentAddress } from '../core/page/address.js';
import { movesWhileAsking, notApproved, pageChanged } from '../core/page/approval.js';
import type { EarlierCall, WebMcpConfirmOptions } from '../core/tool/index.js';

const MAX_NAME = 64;

export interface AiToolsOptions {
  /**
   * Asks the person before a tool with `consequentialHint` runs, unless that tool asks them itself. It gets the
   * model's input unchecked. Default: none, and such a tool does not run.
   */
  confirm?(this: void, input: unknown, options: WebMcpConfirmOptions): boolean | Promise<boolean>;
}

type Part = { type: 'text'; text: string } | { type: 'image'; mimeType: string; data: string };

/** An image must reach the model as an image, and not as base64 text inside JSON. */
function toModelOutput({ output }: { output: unknown }) {
  const { content } = Object(output) as { content?: Part[] };
  if (!Array.isArray(content) || !content.some((part) => part?.type === 'image'))
    return { type: 'json' as const, value: output as JSONValue };
  const value = content.map((part) =>
    part?.type === 'image'
      ? { type: 'file' as const, mediaType: part.mimeType, data: { type: 'data' as const, data: part.data } }
      : { type: 'text' as const, text: part?.text ?? JSON.stringify(part) },
  );
  return { type: 'content' as const, value };
}

/** Throws unless the person approves. This runs inside `execute`, where no setting of the SDK can skip it. */
async function approve(name: string, input: unknown, { confirm }: AiToolsOptions, signal?: AbortSignal) {
  if (!confirm) {
    console.error(
      `The tool "${name}" has consequentialHint, so it did not run. Pass toAiTools(tools, { confirm }), with the confirm of useToolConfirmation.`,
    );
    throw new ToolError(
      `"${name}" needs approval, which this page cannot ask for. Tell the person to do it themselves.`,
    );
  }
  const [request, href] = [new AbortController(), currentAddress()];
  const asking = Promise.resolve(confirm(input, { name, signal: request.signal }));
  const hasMoved = await movesWhileAsking(href, asking, signal);
  // This closes a request that is still open.
  request.abort();
  if (signal?.aborted) throw signal.reason;
  if (hasMoved || !belongsHere(href)) throw pageChanged(name);
  if ((await asking) !== true) throw notApproved(name);
}

const toAiTool = (entry: AvailableTool, options: AiToolsOptions): Tool =>
  dynamicTool({
    description: entry.description,
    inputSchema: jsonSchema({ type: 'object', properties: {}, ...entry.inputSchema }),
    async execute(input, { abortSignal }) {
      if (entry.annotations?.consequentialHint && !asksByItself(entry))
        await approve(entry.name, input, options, abortSignal);
      for (let sent = input as object; ;) {
        const result = await callTool(entry, sent, { signal: abortSignal });
        if (!isToolFailure(result)) return result;
        // Waiting needs neither the model nor a second approval. Whether to go ahead is for the model to say.
        const { waitTicket } = Object(result.data) as Partial<EarlierCall>;
        if (result.code !== 'pending' || !waitTicket) throw new Error(JSON.stringify(result));
        sent = { ...sent, callTicket: waitTicket };
      }
    },
    toModelOutput,
  });

/**
 * The page's tools as a tool set of the AI SDK, under names that model APIs accept. Pass what `listTools` or
 * `useAvailableTools` gives. A tool with `consequentialHint` needs approval, and one for `debugging` is left out.
 */
export function toAiTools(tools: readonly AvailableTool[], options: AiToolsOptions = {}): ToolSet {
  const named = new Map<string, Tool>();
  for (const [index, entry] of tools.entries()) {
    // Of several tools with one name, the page's own comes first.
    if (entry.name === tools[index - 1]?.name || entry.annotations?.debugging) continue;
    const wanted = entry.name.replaceAll('.', '_').slice(0, MAX_NAME);
    let name = wanted;
    for (let count = 1; named.has(name); count++)
      name = `${wanted.slice(0, MAX_NAME - `_${count}`.length)}_${count}`;
    named.set(name, toAiTool(entry, options));
  }
  return Object.fromEntries(named);
}
