import { unanswered } from '../../core/call/approval.js';
import { startDeadline } from '../../core/call/deadline.js';
import type { WebMcpConfirmOptions } from '../../core/tool/options.js';
import { DOUBLE_CLICK_MS } from './double-click.js';

export interface ToolConfirmationRequest<TInput = unknown> {
  /** The name of the tool that asks. */
  name: string;
  /** The input that passed validation. It comes from an agent, so show it as text. */
  input: TInput;
  approve: () => void;
  decline: () => void;
}

/** The open requests of one dialog, which shows the oldest. */
export function createRequests<TInput>(show: (request: ToolConfirmationRequest<TInput> | null) => void) {
  const open: { present(): void; dismiss(): void }[] = [];
  let pause: ReturnType<typeof setTimeout> | undefined;
  let personAnswered = false;
  let mounted = true;

  function endPause() {
    clearTimeout(pause);
    pause = undefined;
    open[0]?.present();
  }

  return {
    ask(input: TInput, { name, signal }: WebMcpConfirmOptions, timeoutMs: number) {
      return new Promise<boolean>((resolve) => {
        if (!mounted || signal.aborted) return resolve(false);
        let deadline: ReturnType<typeof setTimeout> | undefined;

        function close(approved: boolean, byPerson: boolean) {
          const position = open.indexOf(request);
          if (position < 0) return;
          open.splice(position, 1);
          clearTimeout(deadline);
          signal.removeEventListener('abort', request.dismiss);
          resolve(approved && mounted);
          if (position === 0 && pause === undefined) {
            show(null);
            personAnswered = byPerson;
            // Also if it closed by itself, which it may do just as the person clicks.
            pause = setTimeout(endPause, DOUBLE_CLICK_MS);
          }
          if (!open.length && !personAnswered) endPause();
        }

        const request = {
          dismiss: () => close(false, false),
          present() {
            show({ name, input, approve: () => close(true, true), decline: () => close(false, true) });
            deadline = startDeadline(() => {
              unanswered.add(signal);
              request.dismiss();
            }, timeoutMs);
          },
        };
        signal.addEventListener('abort', request.dismiss);
        if (open.push(request) === 1 && pause === undefined) request.present();
      });
    },

    mount() {
      mounted = true;
      return () => {
        mounted = false;
        // Not at once, as Strict Mode replays effects when Suspense shows the owner again.
        queueMicrotask(() => {
          if (mounted) return;
          while (open[0]) open[0].dismiss();
          endPause();
        });
      };
    },
  };
}
