import type { InferredOptions, OptionName } from '../core/define-tool.js';
import { idleState, type WebMcpState } from './internal/tracked-state.js';
import { useWebMcpSupported } from './use-web-mcp-supported.js';
import { useToolSet } from './internal/use-tool-set.js';

/**
 * Offers a tool to agents while the component is mounted and `enabled`. Calls run the handler of the
 * latest commit, so nothing needs memoising. The component re-renders only for state that it reads.
 */
export function useWebMcp<
  TInput = unknown,
  TResult = unknown,
  const TIn extends object = object,
  const TOut extends object = object,
  TGiven extends OptionName = never,
>(options: InferredOptions<TInput, TResult, TIn, TOut, TGiven>): WebMcpState {
  const supported = useWebMcpSupported();
  const registrations = useToolSet([options], supported);
  return registrations[0]?.state.current ?? idleState(supported);
}
