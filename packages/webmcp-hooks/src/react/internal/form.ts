import { isFailure, ToolError } from '../../core/tool/failure.js';
import type { WebMcpExecuteOptions } from '../../core/tool/options.js';
import { pageWork, type WorkHandle } from '../../core/tool/page-work.js';
import { isThenable } from '../../core/tool/thenable.js';
import { createDialogPause } from './dialog-pause.js';

interface FormOptions<TInput> {
  inputSchema?: object | undefined;
  dirty?: boolean | undefined;
  fill?(this: void, input: TInput, options: WebMcpExecuteOptions): unknown;
}

/** The fields of a form on the page, as the adapter of a form library knows them. */
export interface Fields {
  /** Whether the person has edited one of the tool's fields. */
  isEdited(): boolean;
  /** Whether the fields hold something else of the person's that a new draft would cost them. */
  holdOtherWork(): boolean;
}

/** What the adapter of a form library needs of a form tool. */
export interface FormLink {
  inputSchema(): object | undefined;
  /** Returns the function to call when the fields unmount. That declines a draft which is not being saved. */
  attach(fields: Fields): () => void;
  /** Whether a draft shows, and is neither being saved nor about to close. */
  isReviewing(): boolean;
  /** Keeps the draft from closing until this step, which leads up to a save, has ended. */
  keepOpenFor<T>(step: () => Promise<T>): Promise<T>;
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

/** A Server Action of Next.js rejects in this way when it redirects, which it often does after it has saved. */
export const isRedirect = (error: unknown): boolean =>
  String((error as { digest?: unknown } | undefined)?.digest).startsWith('NEXT_REDIRECT');

const redirected = ({ name }: WorkHandle) =>
  new ToolError(
    `The person submitted the form of "${name}", and the app went on to another page. The form may have been saved, so look at the page before you send it again.`,
  );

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

/** The one draft of a form. The calls that wait for it, and an outcome that nobody has heard, are the ledger's business. */
export function createForm<TInput>(options: FormOptions<TInput>, showDraft: (input: TInput | null) => void) {
  const pause = createDialogPause();
  let draft: Draft | undefined;
  /** All saves under way, including those that answer no draft. */
  let saves = 0;

  const attached = new Set<Fields>();

  /** Whether the form holds the person's typing, if that is known. */
  const isDirty = () =>
    attached.size ? options.dirty || [...attached].some((fields) => fields.isEdited()) : options.dirty;

  function refuseIfInUse(name: string, isAwaited: boolean) {
    if (isDirty() || [...attached].some((fields) => fields.holdOtherWork()))
      throw busy(
        `The person is writing in the form of "${name}", so this call changed nothing. Ask them to finish first.`,
      );
    if (draft && (isDirty() === undefined || isAwaited || saves))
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
    // Before `fill`, which may move the focus.
    const endKeyGuard = pageWork().person?.guardAgainstStrayKeys();
    signal.addEventListener('abort', () => endKeyGuard?.());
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
      endKeyGuard?.();
      throw error;
    }
    showDraft(input);
    previous?.reject(
      busy(`Another call has replaced this input in the form of "${work.name}". This input was not saved.`),
    );
  }

  function decline() {
    const dismissed = draft;
    if (!dismissed) return;
    pause.start();
    endSoon(dismissed, () => dismissal(dismissed));
  }

  /** Counts a step as a save of this draft. */
  async function whileSaving<T>(saving: Draft | undefined, step: () => T | PromiseLike<T>): Promise<T> {
    saves++;
    if (saving) saving.saves++;
    saving?.work.enter('saving');
    try {
      return await step();
    } finally {
      saves--;
      if (saving) pause.start();
      if (saving && !--saving.saves && saving === draft) {
        saving.work.enter('reviewing');
        endUnlessSaving(saving);
      }
    }
  }

  const link: FormLink = {
    inputSchema: () => options.inputSchema,
    attach(fields) {
      attached.add(fields);
      return () => {
        attached.delete(fields);
        // Not at once, because the same commit may mount the form again.
        queueMicrotask(() => attached.size || decline());
      };
    },
    isReviewing: () => !!draft && !draft.ending && !draft.saves,
    keepOpenFor: (step) => whileSaving(draft, step),
  };

  return {
    link,
    decline,
    refuseIfInUse,
    pause: pause.current,

    /** What the view says of the form. A form that knows nothing of its typing counts its draft as unsaved. */
    status: {
      get dirty() {
        return isDirty() || (!!draft && (!!attached.size || options.dirty === undefined));
      },
    },

    /** Takes the options of the latest commit. */
    update(latest: FormOptions<TInput>) {
      options = latest;
    },

    open(input: TInput, work: WorkHandle): Promise<unknown> {
      const filling = new AbortController();
      return new Promise((resolve, reject) => {
        const closing = (settle: (value: unknown) => void) => (value: unknown) => {
          if (draft === opening) {
            draft = undefined;
            showDraft(null);
          }
          // A slow `fill` must not write into a form that its draft has left.
          filling.abort();
          settle(value);
        };
        const opening: Draft = {
          work,
          isFilling: false,
          saves: 0,
          resolve: closing((saved) => (work.enter('rendering'), resolve(saved))),
          reject: closing(reject),
        };
        work.signal.addEventListener('abort', () => opening.reject(work.signal.reason));
        fillIn(opening, input, filling.signal);
      });
    },

    submit<T>(this: void, save: T | PromiseLike<T>): Promise<T> {
      const saving = draft?.isFilling ? undefined : draft;
      if (draft) pause.start();
      return whileSaving(saving, async () => {
        try {
          const saved = await save;
          saving?.resolve(saved);
          return saved;
        } catch (error) {
          if (isRedirect(error)) saving?.reject(redirected(saving.work));
          else if (saving) saving.failedSave = { error };
          throw error;
        }
      });
    },
  };
}
