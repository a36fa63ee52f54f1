// Keeps one plain form and one tool in step.
import { invalidInput, mistake } from '../core/base/errors.js';
import { capture, swallow } from '../core/base/events.js';
import { LOADING_MS, SUBMIT_MS } from '../core/base/times.js';
import { nextTask, waitFor } from '../core/base/wait.js';
import { getHost } from '../core/host/find.js';
import { sameJson } from '../core/json/index.js';
import { pendingUpdates } from '../core/page/index.js';
import { asField, isToggled } from '../core/person/fields.js';
import { watching } from '../core/person/watching.js';
import { connect, type Agent } from './connection.js';
import { controlsOf, fromTexts, hasIgnored, nameOf } from './controls.js';
import { showTexts, textsOf, toTexts, valuesOf } from './controls.js';
import { leavesOf } from './values.js';

export interface PlainFormOptions<TSave extends Saving = Saving> {
  /** Your function that saves, such as a Server Action. Required. */
  save: TSave;
  /** Says whether a save that has resolved with this result has saved. Required. */
  isSaved(this: void, result: Awaited<ReturnType<TSave>>): boolean;
}

export type Saving = (...args: never[]) => PromiseLike<unknown>;

const NEEDS_FORM = 'Put the `ref` of usePlainForm on the <form> element';

/** React resets a form when its action has ended, whatever came of that. This keeps the fields as they are. */
async function cancelNextReset(form: HTMLFormElement) {
  let isCancelled = false;
  const end = capture(form.getRootNode(), ['reset'], (event) => {
    if (event.target !== form || isCancelled) return;
    // Radix would reset its own controls, even for an event that is cancelled.
    swallow(event);
    isCancelled = true;
  });
  // The reset comes with the action's transition. After an `onSubmit` there is none, and a later one is meant.
  await waitFor(() => isCancelled || pendingUpdates()?.transitions === 0, { ms: SUBMIT_MS });
  end();
}

export function bindPlainForm({ link, decline }: Agent) {
  let options: PlainFormOptions;
  let form: HTMLFormElement | undefined;
  let listening: AbortController | undefined;
  let draft: unknown;
  let shown: unknown;
  /** What each field showed when the person began to use the form. Whatever has changed since is theirs. */
  const before = new Map<string, string[] | undefined>();
  let isInUse = false;
  let lastSave: { texts: unknown; result: Promise<unknown> } | undefined;

  const read = () =>
    new Map(Array.from(form ? controlsOf(form) : [], ([name, controls]) => [name, textsOf(controls)]));

  function edited(): string[] {
    const now = before.size ? read() : before;
    return [...before.keys()].filter((name) => now.has(name) && !sameJson(now.get(name), before.get(name)));
  }

  /** Keeps only these fields as edited. What the app does to the others, until the person goes on, is not theirs. */
  function keepEdits(names: string[]) {
    for (const name of before.keys()) if (!names.includes(name)) before.delete(name);
    isInUse = false;
  }

  /** It runs for every key, and reads the form only for the first. */
  function noteUse(event: Event) {
    const { type, target } = event;
    const control = target as HTMLInputElement;
    if (watching().isFilling || control.hasAttribute('aria-hidden')) return;
    // Autofill changes a field with no event before, so nobody knows what that showed.
    const hasChanged = type === 'input' || type === 'change' || isToggled(event);
    if (hasChanged && control.name && !before.has(nameOf(control))) before.set(nameOf(control), undefined);
    if (!isInUse) for (const [name, texts] of read()) if (!before.has(name)) before.set(name, texts);
    isInUse = true;
  }

  function plan(input: unknown) {
    const fields = controlsOf(form!);
    return new Map(leavesOf(input).map(([name, value]) => [name, toTexts(name, value, fields.get(name))]));
  }

  const connection = connect(link, {
    edited,
    // The plan throws if the fields cannot show the draft.
    wouldLose: (input) => !!form?.isConnected && !plan(input),
    contains: (element) => !!form?.contains(element),
    convert: fromTexts,
  });

  async function fill() {
    const [input, element] = [draft, form];
    if (!element?.isConnected || input === shown || !connection.accept(input)) return;
    shown = input;
    const [wanted, earlier] = [plan(input), read()];
    keepEdits(edited());
    await showTexts(element, wanted);
    // A controlled field may refuse a value in silence.
    await nextTask();
    const fields = controlsOf(element);
    const ignored = [...wanted.keys()].find((name) =>
      hasIgnored(fields.get(name), wanted.get(name)!, earlier.get(name)),
    );
    if (ignored === undefined || isInUse || input !== draft || !link.mayShow()) return;
    await showTexts(element, new Map([...earlier].filter(([name]) => wanted.has(name))));
    link.refuse(
      invalidInput(`Invalid input. ${ignored}: the field did not take this value. No field was changed.`),
    );
  }

  function onSubmit(event: Event) {
    // `useActionState` would queue a second click, and save it after the first.
    if (getHost() && connection.isRepeat(() => edited().length > 0)) swallow(event);
  }

  function take(element: HTMLFormElement) {
    listening?.abort();
    [form, shown, listening] = [element, undefined, new AbortController()];
    keepEdits([]);
    // The person may have typed before the page was hydrated.
    for (const [name, [control]] of controlsOf(element))
      if (asField(control) && control!.value !== control!.defaultValue)
        before.set(name, [control!.defaultValue]);
    const { signal } = listening;
    for (const type of ['pointerdown', 'click', 'keydown', 'beforeinput', 'input', 'change'])
      element.addEventListener(type, noteUse, { capture: true, signal });
    element.addEventListener('submit', onSubmit, { signal });
    element.addEventListener('reset', () => (keepEdits([]), draft === shown && decline()), { signal });
    queueMicrotask(() => void fill());
  }

  async function save(element: HTMLFormElement, args: never[]) {
    const submitted = read();
    let hasSaved = false;
    function onSaved() {
      hasSaved = true;
      // What the person typed while the save was under way is still unsaved.
      for (const name of before.keys()) before.set(name, submitted.get(name));
      keepEdits(edited());
    }
    try {
      const reading = { form: element, isSaved: options.isSaved, onSaved };
      return await connection.save(() => options.save(...args), valuesOf(element), reading);
    } finally {
      if (!hasSaved) void cancelNextReset(element);
    }
  }

  return {
    attach: connection.attach,
    update: (latest: PlainFormOptions) => void (options = latest),

    ref(this: void, element: HTMLFormElement | null) {
      if (element && element.localName !== 'form')
        throw new TypeError(`${NEEDS_FORM}, and not on a <${element.localName}>.`);
      if (element && element !== form) take(element);
      // React also clears a ref while the form is only hidden.
      if (!element) queueMicrotask(() => form?.isConnected || (draft === shown && decline()));
    },

    /** Returns the function to call when the draft has gone. */
    show(input: unknown) {
      draft = input;
      const showing = new AbortController();
      if (input)
        void waitFor(() => form?.isConnected, { ms: LOADING_MS, signal: showing.signal }).then((hasForm) => {
          if (hasForm) return fill();
          const message = `A draft has found no form. ${NEEDS_FORM}, and mount its component once the form can show.`;
          return showing.signal.aborted ? undefined : link.refuse(mistake(message));
        });
      return () => showing.abort();
    },

    save(this: void, ...args: never[]): PromiseLike<unknown> {
      if (!form) {
        console.error(new TypeError(`A save has found no form. ${NEEDS_FORM}.`));
        return options.save(...args);
      }
      // A button that calls this by itself sends no submit event.
      const [element, texts] = [form, [...read()]];
      if (!lastSave || !connection.isRepeat(() => false) || !sameJson(texts, lastSave.texts))
        lastSave = { texts, result: connection.submit(() => save(element, args)) };
      return lastSave.result;
    },
  };
}
