import type { InferredTool, InputOf } from '../../core/define-tool.js';
import { leavesOrigin, openPage, type Trip } from '../../core/page/navigation.js';
import { viewReader } from '../../core/page/read-agent-view.js';
import { ToolError } from '../../core/tool/failure.js';
import type { Tool, WebMcpExecuteOptions, WebMcpOptions } from '../../core/tool/options.js';
import type { WorkHandle } from '../../core/tool/own-steps.js';

/** The options of a navigation tool, whichever router it uses. */
export interface NavigationSettings<TInput = unknown, TIn extends object = object>
  extends Omit<InferredTool<TInput, unknown, TIn, object>, 'execute'>, Pick<WebMcpOptions, 'enabled'> {
  /** Gives the place to go to, which is usually a path. It may be async, and may refuse by throwing. Required. */
  to(this: void, input: InputOf<TInput, TIn>, options: WebMcpExecuteOptions): string | Promise<string>;
}

export function navigationTool<TInput, TIn extends object>(
  options: NavigationSettings<TInput, TIn>,
  start: (place: string, work: WorkHandle) => Trip,
): Tool {
  async function run(input: InputOf<TInput, TIn>, work: WorkHandle, recheck: () => Promise<void>) {
    const place = await options.to(input, { signal: work.signal, progress: work.progress });
    if (leavesOrigin(place))
      throw new ToolError('That input leads away from this site, so nothing was opened. Send other input.', {
        code: 'invalid_input',
      });
    // `to` may have taken a while.
    await recheck();
    await openPage(() => start(place, work), work);
  }

  const tool: Tool<InputOf<TInput, TIn>> = {
    ...options,
    // The answer is the view, which may hold text that anybody has written.
    annotations: { untrustedContentHint: true, ...options.annotations },
    // The navigation may well unmount this component.
    cancelOnUnregister: options.cancelOnUnregister ?? false,
    leavesPage: true,
    execute: options.to,
    steps: { run, opensPage: true },
    result: viewReader(options.onError),
  };
  return tool as Tool;
}
