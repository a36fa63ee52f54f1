import { invalidInput } from '../core/base/index.js';
import type { InferredSettings, InputOf } from '../core/define-tool.js';
import { announcedTrip } from '../core/page/arrival.js';
import { leavesOrigin, openPage, type Trip } from '../core/page/index.js';
import { viewReader } from '../core/page/read-agent-view.js';
import type { Tool, WebMcpExecuteOptions, WebMcpOptions, WorkHandle } from '../core/tool/index.js';
import type { WebMcpState } from './internal/tracked-state.js';
import { useWebMcp } from './use-web-mcp.js';

export interface NavigationSettings<TInput = unknown, TIn extends object = object>
  extends InferredSettings<TInput, TIn, object>, Pick<WebMcpOptions, 'enabled'> {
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
      throw invalidInput('That input leads away from this site, so nothing was opened. Send other input.');
    // `to` may have taken a while.
    await recheck();
    await openPage(() => start(place, work), work);
  }

  return {
    ...options,
    // The answer is the view, which may hold text that anybody has written.
    annotations: { untrustedContentHint: true, ...options.annotations },
    // The navigation may well unmount this component.
    cancelOnUnregister: options.cancelOnUnregister ?? false,
    leavesPage: true,
    execute: options.to,
    steps: { run, opensPage: true },
    result: viewReader(options.onError),
  } satisfies Tool<InputOf<TInput, TIn>> as Tool;
}

export interface NavigationToolOptions<
  TInput = unknown,
  TIn extends object = object,
> extends NavigationSettings<TInput, TIn> {
  /** The router's own function. Required. */
  navigate(this: void, place: string): unknown;
}

/**
 * Lets an agent open a page, unless the person has unsaved work. It answers with the view, once a component has
 * announced that page with `useArrival`. The adapter of a router has a version that needs no announcement.
 */
export function useNavigationTool<TInput = unknown, const TIn extends object = object>(
  options: NavigationToolOptions<TInput, TIn>,
): WebMcpState {
  return useWebMcp(navigationTool(options, (place) => announcedTrip(place, options.navigate)));
}
