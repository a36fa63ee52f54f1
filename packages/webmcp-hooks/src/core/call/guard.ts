import { startDeadline } from './deadline.js';
import { asFailure } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';

/** How long `result` waits for a Suspense fallback, if the tool has no deadline. */
const FALLBACK_MS = 10_000;
/** How soon a deadline that passed during a render looks again. */
const RECHECK_MS = 100;

export type CallGuard = ReturnType<typeof guardCall>;

/**
 * Watches for the three things that stop a call: its caller, its deadline and the tool's withdrawal.
 * They are linked by hand, because `AbortSignal.any` retains each call for as long as the tool lives.
 */
export function guardCall(live: LiveTool, caller: AbortSignal | undefined) {
  const { name } = live.tool;
  let { timeoutMs } = live.tool;
  const controller = new AbortController();
  const { signal } = controller;
  let stage: 'waiting' | 'running' | 'rendering' | 'answering' = 'waiting';
  let interrupt: ((reason: unknown) => void) | undefined;

  function stop(reason: unknown) {
    interrupt?.(reason);
    controller.abort(reason);
  }

  /** What the agent needs to know before it tries again. */
  function effect(code: 'timeout' | 'unavailable') {
    const { annotations, stoppedNotes } = live.tool;
    if (stage === 'waiting') return ' It did not run.';
    if (stage !== 'running') return ' The action did run, so do not repeat it.';
    const risk = annotations?.readOnlyHint
      ? ''
      : ' The action may have happened, so check before trying again.';
    return stoppedNotes?.[code] ?? risk;
  }

  function refuse(code: 'timeout' | 'unavailable', errorName: string, what: string) {
    // A DOMException, because that is what a handler's `fetch` is expected to reject with.
    stop(asFailure(new DOMException(`The tool "${name}" ${what}.${effect(code)}`, errorName), code));
  }

  function onDeadline() {
    // A render that is only slow ends within a second, and the answer is worth that wait.
    if (stage === 'rendering' && !live.commits?.whenShown()) timer = setTimeout(onDeadline, RECHECK_MS);
    else refuse('timeout', 'TimeoutError', `did not answer within ${timeoutMs} ms`);
  }
  const onCancel = () => stop(caller?.reason);
  const onWithdrawal = () => {
    if (stage === 'waiting' || live.tool.cancelOnUnregister)
      refuse('unavailable', 'AbortError', 'is no longer available');
  };

  let timer = startDeadline(onDeadline, timeoutMs);
  caller?.addEventListener('abort', onCancel);
  live.calls.add(onWithdrawal);
  if (caller?.aborted) onCancel();

  function throwIfStopped() {
    if (!live.open) onWithdrawal();
    if (signal.aborted) throw signal.reason;
  }

  /** Waits for one step, but no longer than the call lives. */
  function wait<T>(step: T | PromiseLike<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      interrupt = reject;
      Promise.resolve(step).then(resolve, reject);
      throwIfStopped();
    });
  }

  return {
    signal,
    stop,
    throwIfStopped,
    wait,
    /** Waits for the updates of a handler that has succeeded. */
    async waitForRender(rendered: Promise<void> | undefined) {
      stage = 'rendering';
      if (timeoutMs === undefined) timer = startDeadline(onDeadline, (timeoutMs = FALLBACK_MS));
      await wait(rendered);
      stage = 'answering';
      throwIfStopped();
    },
    /** Marks the start of the handler, after which the action may have happened. */
    begin() {
      // A tool whose descriptor has become faulty is no longer registered, and has no schema to trust.
      if (live.descriptor.fault) onWithdrawal();
      throwIfStopped();
      stage = 'running';
    },
    liftDeadline: () => clearTimeout(timer),
    release() {
      clearTimeout(timer);
      caller?.removeEventListener('abort', onCancel);
      live.calls.delete(onWithdrawal);
    },
  };
}
