import { whenLoaded } from '../core/page/index.js';
import { viewReader } from '../core/page/read-agent-view.js';
import type { Tool } from '../core/tool/index.js';
import type { WebMcpState } from './internal/tracked-state.js';
import { useWebMcp } from './use-web-mcp.js';

export interface AgentViewToolOptions extends Pick<Tool, 'title' | 'enabled' | 'exposedTo' | 'onError'> {
  /** Default: `'get_current_view'`. */
  name?: string | undefined;
  /** Default: tells a model to call the tool when the person refers to what they see. */
  description?: string | undefined;
  /** How long a call waits for earlier writes. It then answers with the view as it is. Default: 10,000. */
  timeoutMs?: number | undefined;
}

const DESCRIPTION =
  'Returns what the person sees on this page now: its address, its title and what is on the screen. Call it when the person refers to what they see, as in "this one", "the third one" or "these results". It changes nothing.';
const NO_INPUT = { type: 'object', properties: {} };
const HINTS = { readOnlyHint: true, untrustedContentHint: true };

/** Offers `readAgentView` to agents as a tool. Call it once, beside the app's other tools. */
export function useAgentViewTool(options: AgentViewToolOptions = {}): WebMcpState {
  const { name = 'get_current_view', description = DESCRIPTION, timeoutMs = 10_000 } = options;
  const { title, enabled, exposedTo, onError } = options;
  const read = viewReader(onError);
  const tool: Tool = {
    name,
    description,
    title,
    enabled,
    exposedTo,
    timeoutMs,
    onError,
    annotations: HINTS,
    inputSchema: NO_INPUT,
    // The view must show the effect of every write that was sent before this call.
    serial: true,
    execute: read,
    // A slow write or slow data must not make it fail.
    steps: { run: (_input, { signal }) => whenLoaded(signal).then(read), answerAnyway: read },
  };
  return useWebMcp(tool);
}
