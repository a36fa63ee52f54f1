import { notApproved, quoteReason } from '../../core/page/approval.js';
import { startDeadline, type Timer } from '../../core/tool/deadline.js';
import { ToolError } from '../../core/tool/failure.js';
import type { WebMcpConfirmOptions } from '../../core/tool/options.js';
import { pageWork } from '../../core/tool/page-work.js';
import { createDialogPause } from './dialog-pause.js';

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
  const open: { present(): void; dismiss(): void }[] = [];
  const pause = createDialogPause();
  let shown: object | undefined;
  let personAnswered = false;
  let mounted = true;

  function showNext() {
    const [next] = open;
    if (shown || !next) return;
    const paused = pause.current();
    if (paused) return void paused.then(showNext);
    shown = next;
    next.present();
  }

  return {
    ask(input: TInput, { name, signal }: WebMcpConfirmOptions, timeoutMs: number) {
      return new Promise<boolean>((resolve, reject) => {
        if (!mounted || signal.aborted) return resolve(false);
        let deadline: Timer;
        let endKeyGuard: (() => void) | undefined;

        function close(approved: boolean, byPerson: boolean) {
          const position = open.indexOf(request);
          if (position < 0) return;
          open.splice(position, 1);
          clearTimeout(deadline);
          endKeyGuard?.();
          signal.removeEventListener('abort', request.dismiss);
          resolve(approved && mounted);
          if (shown === request) {
            shown = undefined;
            show(null);
            personAnswered = byPerson;
            // Also if it closed by itself, which it may do just as the person clicks.
            pause.start();
          }
          if (!open.length && !personAnswered) pause.end();
          showNext();
        }

        const request = {
          dismiss: () => close(false, false),
          present() {
            endKeyGuard = pageWork().person?.guardAgainstStrayKeys();
            function decline(reason?: unknown) {
              if (quoteReason(reason)) reject(notApproved(name, reason));
              close(false, true);
            }
            show({ name, input, approve: () => close(true, true), decline });
            deadline = startDeadline(() => {
              reject(nobodyAnswered(name));
              request.dismiss();
            }, timeoutMs);
          },
        };
        signal.addEventListener('abort', request.dismiss);
        open.push(request);
        showNext();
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
          pause.end();
        });
      };
    },
  };
}
