import { isFailure, ToolError } from '../../core/tool/failure.js';
import type { WebMcpExecuteOptions } from '../../core/tool/options.js';
import { pageWork, type WorkHandle } from '../../core/tool/page-work.js';
import { isThenable } from '../../core/tool/thenable.js';
import { createDialogPause } from './dialog-pause.js';

interface FormOptions<TInput> {
  dirty?: boolean | undefined;
  fill?(this: void, input: TInput, options: WebMcpExecuteOptions): unknown;
}

/** One input of an agent, on the screen. */
interface Draft {
  work: WorkHandle;
  /** While an async `fill` runs, the person has not seen all of the input, so a save does not answer. */
  isFilling: boolean;
  /** How many saves of this draft are under way. A double click can start two. */
  saves: number;
  /** Why the latest save failed. */
  failedSave?: { error: unknown };
  /** Why the draft will close, unless a save that is under way succeeds. */
  ending?: () => unknown;
  resolve(this: void, saved: unknown): void;
  reject(this: void, error: unknown): void;
}

const busy = (message: string) => new ToolError(message, { code: 'busy' });

function dismissal({ work, failedSave }: Draft) {
  const form = `the form of "${work.name}"`;
  const cause = failedSave && work.explain(failedSave.error);
  // The text of any other exception may hold details that are not meant for agents.
  const reason = isFailure(cause) ? ` The reason was: ${cause.message}` : '';
  const what = failedSave
    ? `Saving failed, and the person then dismissed ${form}`
    : `The person dismissed ${form} without saving`;
  return new ToolError(`${what}. Ask them before trying again.${reason}`, { code: 'declined', cause });
}

/** The one draft of a form. The calls that wait for it, and an outcome that nobody has heard, are its work's business. */
export function createForm<TInput>(options: FormOptions<TInput>, showDraft: (input: TInput | null) => void) {
  const pause = createDialogPause();
  let draft: Draft | undefined;
  /** All saves under way, including those that answer no draft. */
  let saves = 0;

  function refuseIfInUse({ name }: WorkHandle) {
    if (options.dirty)
      throw busy(
        `The person is writing in the form of "${name}", so this call changed nothing. Ask them to finish first.`,
      );
    if (draft && (options.dirty === undefined || draft.work.calls || saves))
      throw busy(
        `The form of "${name}" still shows an earlier call, so this one changed nothing. Wait for the person to submit or dismiss it.`,
      );
  }

  function endUnlessSaving({ ending, saves: underWay, reject }: Draft) {
    if (ending && !underWay) reject(ending());
  }

  function endSoon(closing: Draft, ending: () => unknown) {
    closing.ending ??= ending;
    // Not at once: a submit handler may close its dialog first, and start the save after that.
    queueMicrotask(() => endUnlessSaving(closing));
  }

  function fillIn(opening: Draft, input: TInput, signal: AbortSignal) {
    const { work } = opening;
    const previous = draft;
    draft = opening;
    work.enter('reviewing');
    try {
      const filled = options.fill?.(input, { signal, progress: work.progress });
      // A `fill` that saves by itself has accepted its input.
      if (isThenable(filled)) {
        opening.isFilling = !opening.saves;
        filled.then(
          () => (opening.isFilling = false),
          (error: unknown) => endSoon(opening, () => error),
        );
      }
    } catch (error) {
      draft = previous;
      throw error;
    }
    showDraft(input);
    previous?.reject(
      busy(`Another call has replaced this input in the form of "${work.name}". This input was not saved.`),
    );
  }

  return {
    /** Takes the options of the latest commit. */
    update(latest: FormOptions<TInput>) {
      options = latest;
    },

    /** Shows the input, and resolves with what the person saves. */
    async openDraft(this: void, input: TInput, work: WorkHandle): Promise<unknown> {
      refuseIfInUse(work);
      for (let paused; (paused = pause.current());) {
        work.enter('asking');
        await work.wait(paused);
        work.throwIfOutdated();
        refuseIfInUse(work);
      }

      const filling = new AbortController();
      return new Promise((resolve, reject) => {
        const closing = (settle: (value: unknown) => void) => (value: unknown) => {
          if (draft === opening) {
            draft = undefined;
            showDraft(null);
          }
          // A slow `fill` must not write into a form that its draft has left.
          filling.abort();
          work.enter('answering');
          settle(value);
        };
        const opening: Draft = {
          work,
          isFilling: false,
          saves: 0,
          resolve: closing(resolve),
          reject: closing(reject),
        };
        work.signal.addEventListener('abort', () => opening.reject(work.signal.reason));
        fillIn(opening, input, filling.signal);
      });
    },

    async submit<T>(this: void, save: T | PromiseLike<T>): Promise<T> {
      const saving = draft?.isFilling ? undefined : draft;
      if (draft) pause.start();
      saves++;
      if (saving) saving.saves++;
      saving?.work.enter('saving');
      try {
        const saved = await save;
        pageWork().writes++;
        saving?.resolve(saved);
        return saved;
      } catch (error) {
        if (saving) saving.failedSave = { error };
        throw error;
      } finally {
        saves--;
        if (saving) pause.start();
        if (saving && !--saving.saves && saving === draft) {
          saving.work.enter('reviewing');
          endUnlessSaving(saving);
        }
      }
    },

    decline(this: void) {
      const dismissed = draft;
      if (!dismissed) return;
      pause.start();
      endSoon(dismissed, () => dismissal(dismissed));
    },
  };
}
