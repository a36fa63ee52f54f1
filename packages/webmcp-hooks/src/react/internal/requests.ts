import { notApproved, quoteReason } from '../../core/page/approval.js';
import { watching } from '../../core/person/watching.js';
import { ToolError } from '../../core/tool/failure.js';
import type { WebMcpConfirmOptions } from '../../core/tool/options.js';
import { DOUBLE_CLICK_MS } from '../../core/tool/times.js';
import { createPause, waitFor } from '../../core/tool/wait.js';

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
  new ToolError(
    `Nobody answered the request to approve "${name}", so it did not run. Ask them before trying again.`,
    { code: 'declined' },
  );

/** The open requests of one dialog, which shows the oldest. */
export function createRequests<TInput>(show: (request: ToolConfirmationRequest<TInput> | null) => void) {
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
    ask(input: TInput, { name, signal }: WebMcpConfirmOptions, timeoutMs: number) {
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
