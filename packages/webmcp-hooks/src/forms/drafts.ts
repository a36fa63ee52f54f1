// The one draft of a form tool. What the calls that wait for it are told is the ledger's business.
import { busy } from '../core/base/errors.js';
import { isFailure, ToolError } from '../core/base/failure.js';
import { isThenable, valueAt } from '../core/base/helpers.js';
import { DOUBLE_CLICK_MS, ROUTER_MS } from '../core/base/times.js';
import { createPause, waitFor } from '../core/base/wait.js';
import type { Fields } from '../core/base/index.js';
import { belongsHere, currentAddress, quoteReason, redirectOf, type Redirect } from '../core/page/index.js';
import { watching } from '../core/person/watching.js';
import type { Tool, WebMcpExecuteOptions, WorkHandle } from '../core/tool/index.js';

interface FormOptions<TInput> extends Pick<Tool, 'inputSchema' | 'leavesPage'> {
  dirty?: boolean | undefined;
  fill?(this: void, input: TInput, options: WebMcpExecuteOptions): unknown;
}

export interface FormFields {
  /** Whether the person has edited one of the tool's own fields. */
  isEdited(): boolean;
  /** Whether this draft would cost them any work. It throws for a draft that the fields cannot show. */
  wouldLose(draft: unknown): boolean;
  contains(element: Element): boolean;
}

export interface SaveOptions<T> {
  form?: Element | null | undefined;
  isSaved?(result: T): boolean;
  /** Runs once the values need no saving any more. */
  onSaved?(): void;
  /** The tool's own values. The agent gets them, and of the result only its `id`. */
  submitted?: Fields;
}

export type FormLink = ReturnType<typeof createDrafts>['link'];

interface Draft {
  work: WorkHandle;
  /** While an async `fill` runs, the person has not seen all of the input, so a save does not answer. */
  isFilling: boolean;
  /** How many saves of this draft are under way. A double click can start two. */
  saves: number;
  /** The address at which an adapter first showed it. */
  shownAt?: string;
  /** The latest save that failed, with what it threw. */
  failedSave?: { error: unknown };
  /** Why the draft will close, unless a save that is under way succeeds. */
  ending?: () => unknown;
  resolve(this: void, saved: unknown): void;
  reject(this: void, error: unknown): void;
}

const DIALOG = 'dialog[open], [role="dialog"], [role="alertdialog"]';
const MAY_BE_SAVED = 'The form may have been saved all the same, so check that.';

export const beingEdited = (form: string): ToolError =>
  busy(`The person is writing in ${form}, so this call changed nothing. Ask them to finish first.`);

/** `fetch` resolves even if the server has refused. */
const isRefusal = (result: unknown): boolean =>
  (result as Partial<Response> | undefined)?.ok === false && 'headers' in (result as object);

function withIdOf(result: unknown, values: Fields) {
  const id = valueAt(result, ['id']);
  return typeof id === 'string' || typeof id === 'number' ? { ...values, id } : values;
}

function dismissal({ work, failedSave }: Draft, reason: unknown) {
  const form = `the form of "${work.name}"`;
  const cause = failedSave?.error && work.explain(failedSave.error);
  // The text of any other exception may hold details that are not meant for agents.
  const why = isFailure(cause) ? ` Saving failed because: ${cause.message}` : '';
  const what = failedSave
    ? `Saving failed, and the person then dismissed ${form}. ${MAY_BE_SAVED}`
    : `The person dismissed ${form} without saving.`;
  const message = `${what} Ask them before trying again.${why}${quoteReason(reason)}`;
  return new ToolError(message, { code: 'declined', cause });
}

export function createDrafts<TInput>(options: FormOptions<TInput>, show: (input: TInput | null) => void) {
  // After a save or a dismissal, a second click must not land on the next draft.
  const pause = createPause(DOUBLE_CLICK_MS);
  const attached = new Set<FormFields>();
  let draft: Draft | undefined;
  /** All saves under way, including those that answer no draft. */
  let saves = 0;
  let hasHadAdapter = false;

  const anyFields = (isTrue: (fields: FormFields) => boolean) => [...attached].some(isTrue);
  const contains = (element: Element) => anyFields((fields) => fields.contains(element));

  /** Whether the form holds the person's typing, if that is known. */
  const isDirty = () =>
    attached.size ? options.dirty || anyFields((fields) => fields.isEdited()) : options.dirty;

  function check(input: TInput, work: WorkHandle) {
    const form = `form of "${work.name}"`;
    if (isDirty() || anyFields((fields) => fields.wouldLose(input))) throw beingEdited(`the ${form}`);
    if (draft && (isDirty() === undefined || draft.work.waiters.size || saves))
      throw busy(
        `The ${form} still shows an earlier call, so this one changed nothing. Wait for the person to submit or dismiss it.`,
      );
    // A draft often opens a dialog of its own, which closes the one that is open.
    for (const { field, words } of work.person.looseTyping()) {
      const dialog = field.closest(DIALOG);
      if (dialog && ![field, ...dialog.querySelectorAll('form')].some(contains))
        throw busy(
          `The person is filling in ${words} of an open dialog, so this call changed nothing. Ask them to finish first.`,
        );
    }
    if (guardsTyping(options)) work.person.refuseIfTyping(contains);
    return pause.current() ?? work.person.typing.current();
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
    const endKeyGuard = work.person.guardAgainstStrayKeys();
    signal.addEventListener('abort', endKeyGuard);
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
      endKeyGuard();
      throw error;
    }
    show(input);
    const saved = previous?.failedSave ? ` Saving it had failed. ${MAY_BE_SAVED}` : '';
    const message = `Another call has replaced this input in the form of "${work.name}", where some of its values may remain.${saved}`;
    previous?.reject(busy(message));
  }

  /** A draft that no form shows would stop every navigation, and the person could not dismiss it. */
  async function endIfNotShown(opening: Draft, closed: AbortSignal) {
    // With `leavesPage`, a `fill` opens the form's own page. That may fail, or lead to a sign-in page.
    if (!hasHadAdapter && !(options.leavesPage && guardsTyping(options))) return;
    if ((await waitFor(() => opening.shownAt, { ms: ROUTER_MS, signal: closed })) || closed.aborted) return;
    const message = `The form of "${opening.work.name}" did not show, so nothing was filled in. Look at the page, and open the one that has the form.`;
    endSoon(opening, () => new ToolError(message));
  }

  function open(input: TInput, work: WorkHandle): Promise<unknown> {
    const filling = new AbortController();
    return new Promise((resolve, reject) => {
      const closing = (settle: (value: unknown) => void) => (value: unknown) => {
        if (draft === opening) {
          draft = undefined;
          show(null);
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
      void endIfNotShown(opening, filling.signal);
    });
  }

  function decline(reason?: unknown) {
    const dismissed = draft;
    if (!dismissed) return;
    pause.start();
    endSoon(dismissed, () => dismissal(dismissed, reason));
  }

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
        saving.work.enter(saving.failedSave ? 'correcting' : 'reviewing');
        endUnlessSaving(saving);
      }
    }
  }

  function save<T>(run: () => T | PromiseLike<T>, given: SaveOptions<T> = {}): Promise<T> {
    const saving = draft?.isFilling ? undefined : draft;
    // Without a call so far, the library may not be watching the person yet.
    const noteSaved = watching().person?.beginSave(given.form ?? undefined);
    if (draft) pause.start();
    return whileSaving(saving, async () => {
      try {
        const result = await run();
        if (!isRefusal(result) && (given.isSaved?.(result) ?? true)) {
          noteSaved?.();
          given.onSaved?.();
          saving?.resolve(given.submitted ? withIdOf(result, given.submitted) : result);
        } else if (saving) {
          saving.failedSave = { error: undefined };
        }
        return result;
      } catch (error) {
        if (redirectOf(error)) {
          given.onSaved?.();
          saving?.reject({ digest: (error as Redirect).digest, submitted: given.submitted });
        } else if (saving) saving.failedSave = { error };
        throw error;
      }
    });
  }

  const link = {
    inputSchema: () => options.inputSchema,
    /** Returns the function to call when the fields have gone. That declines a draft which is not being saved. */
    attach(fields: FormFields) {
      attached.add(fields);
      hasHadAdapter = true;
      return () => {
        // Not at once, because the same commit may mount the form again.
        if (attached.delete(fields)) queueMicrotask(() => attached.size || decline());
      };
    },
    /** Whether the draft is under review on this page. It is declined if it first showed on another, which may have another record. */
    mayShow() {
      if (draft && !belongsHere((draft.shownAt ??= currentAddress()))) decline();
      return !!draft && !draft.ending && !draft.saves;
    },
    refuse: (error: unknown) => draft && endSoon(draft, () => error),
    /** Keeps the draft from closing until this step, which leads up to a save, has ended. */
    keepOpenFor: <T>(step: () => Promise<T>) => whileSaving(draft, step),
    save,
  };

  return {
    link,
    decline,
    submit: <T>(saving: T | PromiseLike<T>) => save(() => saving),
    steps: { check, run: open, contains },

    /** What the view says of the form. A form that knows nothing of its typing counts its draft as unsaved. */
    status: {
      get dirty() {
        return isDirty() || (!!draft && (!!attached.size || options.dirty === undefined));
      },
    },

    update: (latest: FormOptions<TInput>) => void (options = latest),
  };
}

/** A form with `fill` and no `dirty` cannot know which fields are its own, so typing in any field refuses a draft. */
export const guardsTyping = <TInput>({ fill, dirty }: FormOptions<TInput>): boolean =>
  !!fill && dirty === undefined;
