import type { InferredTool, InputOf } from '../core/define-tool.js';
import { goTo } from '../core/page/arrival.js';
import { partsThatAre, readAgentView } from '../core/page/read-agent-view.js';
import { ToolError } from '../core/tool/failure.js';
import type { Tool, WebMcpExecuteOptions, WebMcpOptions } from '../core/tool/options.js';
import type { WebMcpState } from './internal/tracked-state.js';
import { useWebMcp } from './use-web-mcp.js';

export interface NavigationToolOptions<TInput = unknown, TIn extends object = object>
  extends Omit<InferredTool<TInput, unknown, TIn, object>, 'execute'>, Pick<WebMcpOptions, 'enabled'> {
  /** Gives the place to go to, as its page announces it. It may be async, and may refuse by throwing. Required. */
  to(this: void, input: InputOf<TInput, TIn>, options: WebMcpExecuteOptions): string | Promise<string>;
  /** The router's own function. Required. */
  navigate(this: void, place: string): unknown;
}

function refuseIfUnsaved() {
  const names = partsThatAre('dirty').map((name) => `"${name}"`);
  if (!names.length) return;
  const message = `The person has unsaved work in ${names.join(', ')}, so the page was not changed. Ask them to save or discard it first.`;
  throw new ToolError(message, { code: 'busy' });
}

/** Lets an agent open a page, unless the person has unsaved work. It answers with the view, once that page is there. */
export function useNavigationTool<TInput = unknown, const TIn extends object = object>(
  options: NavigationToolOptions<TInput, TIn>,
): WebMcpState {
  // The navigation may well unmount this component.
  const { to, navigate, cancelOnUnregister = false } = options;
  const tool: Tool<InputOf<TInput, TIn>> = {
    ...options,
    // The answer is the view, which may hold text that anybody has written.
    annotations: { untrustedContentHint: true, ...options.annotations },
    cancelOnUnregister,
    async execute(input, call) {
      refuseIfUnsaved();
      const place = await to(input, call);
      // Either may have happened while `to` was waiting.
      if (call.signal.aborted) throw call.signal.reason;
      refuseIfUnsaved();
      await goTo(place, navigate, call.signal);
    },
    result: readAgentView,
  };
  return useWebMcp(tool as Tool);
}
