import { notify } from '../../core/call/activity.js';
import { sentInputs } from '../../core/call/call.js';
import { explained } from '../../core/call/explained.js';
import { isFailure } from '../../core/tool/failure.js';
import type { ToolSettings, WebMcpExecuteOptions } from '../../core/tool/options.js';
import { sameJson } from '../../core/tool/same-json.js';
import { DOUBLE_CLICK_MS } from './double-click.js';
import { busy, endingError, replaced, type Draft, type Outcome } from './draft.js';

const REMEMBER_MS = 10 * 60_000;

interface FormOptions<TInput> extends Pick<ToolSettings, 'name' | 'onError' | 'explainError'> {
  keepDraft?: boolean | undefined;
  fill?(this: void, input: TInput, options: WebMcpExecuteOptions): unknown;
}

const isThenable = (value: unknown) =>
  typeof (value as Partial<Promise<unknown>> | undefined)?.then === 'function';

/** Moves the drafts of one form through the states that `draft.ts` describes. */
export function createForm<TInput>(options: FormOptions<TInput>, showDraft: (input: TInput | null) => void) {
  /** The draft on screen. */
  let shown: Draft<TInput> | undefined;
  /** The draft that will follow or replace it. */
  let next: Draft<TInput> | undefined;
  /** The person's answer to the last draft, if no call was waiting for it. */
  let unheard: { sent: unknown; outcome: Outcome; at: number } | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;
  /** All saves under way, including those that answer no draft. */
  let saves = 0;
  /** Set while the synchronous part of `fill` runs. */
  let acceptNow: (() => void) | undefined;

  function close(draft: Draft<TInput>, outcome: Outcome) {
    if (draft.state === 'closed') return;
    draft.state = 'closed';
    if (draft === next) next = undefined;
    if (draft === shown) {
      shown = undefined;
      showDraft(null);
    }
    // A slow `fill` must not write into a form that its draft has left.
    draft.filling?.abort('error' in outcome ? outcome.error : undefined);
    for (const answer of draft.calls) answer(outcome);
  }

  /** Closes a draft that the person has saved or dismissed. */
  function conclude(draft: Draft<TInput>, outcome: Outcome) {
    if (draft.state !== 'closed' && !draft.calls.size && draft.ending !== 'withdrawn')
      unheard = { sent: draft.sent, outcome, at: Date.now() };
    close(draft, outcome);
  }

  function endUnlessSaving(draft: Draft<TInput>) {
    if (!draft.ending || draft.state === 'saving' || draft.state === 'closed') return;
    const end = draft.ending === 'dismissed' ? conclude : close;
    end(draft, { error: endingError(draft, options) });
  }

  function endSoon(draft: Draft<TInput>, ending: NonNullable<Draft<TInput>['ending']>) {
    draft.ending ??= ending;
    // Not at once: a submit handler may close its dialog first, and start the save after that.
    queueMicrotask(() => endUnlessSaving(draft));
  }

  /** The second half of a double click must not answer the next draft, so that one has to wait. */
  function holdNext() {
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = undefined;
      openNext();
    }, DOUBLE_CLICK_MS);
    if (next?.state !== 'filling') return;
    next.filling?.abort();
    next.state = 'queued';
  }

  function show(draft: Draft<TInput>) {
    if (draft === shown) return;
    const previous = shown;
    shown = draft;
    next = undefined;
    showDraft(draft.input);
    if (previous) close(previous, { error: replaced(previous.name) });
  }

  /** Only `fill` can tell whether the person has put work into the draft on screen. */
  const mayReplace = ({ calls }: Draft<TInput>) => !!options.fill && !calls.size && !saves;

  function openNext() {
    const draft = next;
    if (draft?.state !== 'queued' || pause !== undefined || (shown && saves)) return;
    if (!draft.calls.size || (shown && !mayReplace(shown))) return close(draft, { error: busy(draft.name) });

    draft.state = 'filling';
    const { signal } = (draft.filling = new AbortController());
    const accept = () => {
      if (signal.aborted || draft.state !== 'filling') return;
      draft.state = 'ready';
      show(draft);
    };
    const refuse = (error: unknown) => {
      if (signal.aborted) return;
      if (!draft.calls.size && !isFailure(explained(options, error))) notify(options.onError, error);
      endSoon(draft, { error });
    };

    if (!shown) show(draft);
    try {
      acceptNow = accept;
      const filled = options.fill?.(draft.input, { signal });
      unheard = undefined;
      if (isThenable(filled)) Promise.resolve(filled).then(accept, refuse);
      else accept();
    } catch (error) {
      // In the same batch as the draft, which therefore never shows.
      close(draft, { error });
    } finally {
      acceptNow = undefined;
    }
  }

  /** The draft that a call with this input waits for. Throws if the form cannot take the call. */
  function draftFor(input: TInput, sent: unknown): Draft<TInput> {
    const { name, keepDraft } = options;
    const same = keepDraft && [shown, next].find((draft) => draft && sameJson(sent, draft.sent));
    if (same) return same;
    if (next || (shown && !mayReplace(shown))) throw busy(name);
    // A copy, because the app may change the input that it is given.
    next = {
      state: 'queued',
      name,
      input,
      sent: JSON.parse(JSON.stringify(sent)),
      calls: new Set(),
      saves: 0,
    };
    return next;
  }

  function waitFor(draft: Draft<TInput>, signal: AbortSignal): Promise<Outcome> {
    return new Promise((answer) => {
      draft.calls.add(answer);
      signal.addEventListener('abort', () => {
        draft.calls.delete(answer);
        const isKept = options.keepDraft && draft.state !== 'queued';
        if (!isKept && !draft.calls.size) close(draft, { error: signal.reason });
      });
      openNext();
    });
  }

  function takeUnheard(sent: unknown): Outcome | undefined {
    if (!unheard || Date.now() - unheard.at >= REMEMBER_MS || !sameJson(sent, unheard.sent)) return undefined;
    const { outcome } = unheard;
    unheard = undefined;
    return outcome;
  }

  return {
    /** Takes the options of the latest commit. */
    update(latest: FormOptions<TInput>) {
      options = latest;
    },

    async execute(this: void, input: TInput, { signal }: WebMcpExecuteOptions) {
      const sent = sentInputs.get(signal);
      const outcome = takeUnheard(sent) ?? (await waitFor(draftFor(input, sent), signal));
      if ('error' in outcome) throw outcome.error;
      return outcome.saved;
    },

    async submit<T>(this: void, save: T | PromiseLike<T>): Promise<T> {
      // A `fill` that saves by itself has accepted its input.
      acceptNow?.();
      const draft = shown?.state === 'filling' ? undefined : shown;
      if (shown) holdNext();
      saves++;
      if (draft) {
        draft.state = 'saving';
        draft.saves++;
      }
      try {
        const saved = await save;
        if (draft) conclude(draft, { saved });
        return saved;
      } catch (error) {
        if (draft) draft.failedSave = { error };
        throw error;
      } finally {
        saves--;
        if (draft) {
          if (!--draft.saves && draft.state === 'saving') draft.state = 'ready';
          endUnlessSaving(draft);
          holdNext();
        }
        openNext();
      }
    },

    decline(this: void) {
      if (!shown) return;
      holdNext();
      endSoon(shown, 'dismissed');
    },

    withdraw(this: void) {
      unheard = undefined;
      for (const draft of [shown, next]) if (draft) endSoon(draft, 'withdrawn');
    },
  };
}
