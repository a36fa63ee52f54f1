import { useEffect, useMemo, useState } from 'react';
import { createPause, declined, DOUBLE_CLICK_MS, ToolError, waitFor } from '../core/base/index.js';
import { notApproved, quoteReason } from '../core/page/index.js';
import { watching } from '../core/person/watching.js';
import type { WebMcpConfirmOptions } from '../core/tool/index.js';

export interface ToolConfirmationOptions {
  /** How long a request shows before it counts as declined. Default: 300,000, which is 5 minutes. */
  timeoutMs?: number | undefined;
}

export interface ToolConfirmation<TInput = unknown> {
  /** Pass this as a tool's `confirm`. */
  confirm: (input: TInput, options: WebMcpConfirmOptions) => Promise<boolean>;
  /** The oldest open request, for your dialog to show. The next one shows 500 ms after an answer, once the person has stopped typing. */
  request: ToolConfirmationRequest<TInput> | null;
}

/**
 * Lets the person approve calls in a dialog of your own. An agent that can click can click Approve,
 * so this is consent, not authorisation.
 */
export function useToolConfirmation<TInput = unknown>(options: ToolConfirmationOptions = {}) {
  const { timeoutMs = 300_000 } = options;
  const [request, show] = useState<ToolConfirmationRequest<TInput> | null>(null);
  const [requests] = useState(() => createRequests(show));
  useEffect(() => requests.mount(), [requests]);
  const confirm = useMemo(() => requests.ask.bind(undefined, timeoutMs), [requests, timeoutMs]);
  return { confirm, request } as ToolConfirmation<TInput>;
}

export interface ToolConfirmationRequest<TInput = unknown> {
  /** The name of the tool that asks. */
  name: string;
  /** The input that passed validation. It comes from an agent, so show it as text. */
  input: TInput;
  approve: () => void;
  /** If you pass it text, the agent reads that as the reason. */
  decline: (reason?: unknown) => void;
}

const nobodyAnswered = (name: string) =>
  declined(
    `Nobody answered the request to approve "${name}", so it did not run. Ask them before trying again.`,
  );

function createRequests<TInput>(show: (request: ToolConfirmationRequest<TInput> | null) => void) {
  const open = new Set<{ present(): unknown; dismiss(): void }>();
  // After an answer, a second click must not land on the next request.
  const pause = createPause(DOUBLE_CLICK_MS);
  let shown: object | null = null;
  let personAnswered = false;
  let mounted = true;

  function showNext() {
    const [next] = open;
    if (shown || !next) return;
    // There is no watch on the person if `toAiTools` asks for a tool of another library.
    const paused = pause.current() ?? watching().person?.typing.current();
    if (paused) return void paused.then(showNext);
    shown = next;
    next.present();
  }

  return {
    ask(this: void, timeoutMs: number, input: TInput, { name, signal }: WebMcpConfirmOptions) {
      if (!mounted || signal.aborted) return Promise.resolve(false);
      let resolve!: (approved: boolean | Promise<never>) => void;
      const asking = new Promise<boolean>((settle) => (resolve = settle));
      let endKeyGuard: (() => void) | undefined;

      function close(answer: boolean | ToolError, byPerson: boolean) {
        if (!open.delete(request)) return;
        endKeyGuard?.();
        signal.removeEventListener('abort', request.dismiss);
        resolve(typeof answer === 'boolean' ? answer && mounted : Promise.reject(answer));
        if (shown === request) {
          show((shown = null));
          personAnswered = byPerson;
          // Also if it closed by itself, which it may do just as the person clicks.
          pause.start();
        }
        if (!open.size && !personAnswered) pause.end();
        showNext();
      }

      const request = {
        dismiss: () => close(false, false),
        async present() {
          endKeyGuard = watching().person?.guardAgainstStrayKeys();
          const decline = (reason?: unknown) =>
            close(!!quoteReason(reason) && notApproved(name, reason), true);
          show({ name, input, approve: () => close(true, true), decline });
          if (!(await waitFor(Promise.allSettled([asking]), { ms: timeoutMs })))
            close(nobodyAnswered(name), false);
        },
      };
      signal.addEventListener('abort', request.dismiss);
      open.add(request);
      showNext();
      return asking;
    },

    mount() {
      mounted = true;
      return () => {
        mounted = false;
        // Not at once, as Strict Mode replays effects when Suspense shows the owner again.
        queueMicrotask(() => {
          if (mounted) return;
          for (const request of open) request.dismiss();
          pause.end();
        });
      };
    },
  };
}
