import type { InferredTool, InputOf } from '../../core/define-tool.js';
import { shareView } from '../../core/page/read-agent-view.js';
import type { Tool, WebMcpExecuteOptions, WebMcpOptions } from '../../core/tool/options.js';

/** The options of a navigation tool, whichever router it uses. */
export interface NavigationSettings<TInput = unknown, TIn extends object = object>
  extends Omit<InferredTool<TInput, unknown, TIn, object>, 'execute'>, Pick<WebMcpOptions, 'enabled'> {
  /** Gives the place to go to, which is usually a path. It may be async, and may refuse by throwing. Required. */
  to(this: void, input: InputOf<TInput, TIn>, options: WebMcpExecuteOptions): string | Promise<string>;
}

export function navigationTool<TInput, TIn extends object>(
  options: NavigationSettings<TInput, TIn>,
  goTo: NonNullable<Tool['goTo']>,
): Tool {
  const tool: Tool<InputOf<TInput, TIn>> = {
    ...options,
    // The answer is the view, which may hold text that anybody has written.
    annotations: { untrustedContentHint: true, ...options.annotations },
    // The navigation may well unmount this component.
    cancelOnUnregister: options.cancelOnUnregister ?? false,
    guardsTyping: true,
    execute: options.to,
    goTo,
    result: () => shareView(options.onError),
  };
  return tool as Tool;
}
