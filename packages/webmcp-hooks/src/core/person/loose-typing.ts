// Most forms of an app never say that they are dirty, so the library notices by itself what the person enters.
// All that runs for a key is done for that one field, and reads no more of its text than it must.
import { SUBMIT_MS, type Pause } from '../base/index.js';
import { belongsHere, currentAddress, isHidden, queryOf } from '../page/index.js';
import { asField, choiceOf, fieldOf, isToggled, textOf, type Field } from './fields.js';
import { listen } from './watching.js';

const NEVER_COUNTS = '[type="search"], [role="searchbox"], search, [role="search"], [data-webmcp-saved]';
const INVALID = '[aria-invalid]:not([aria-invalid="false"], [aria-invalid=""])';

interface Edit {
  /** What is safe to lose: what the person found in the field, has saved, or has agreed to discard. */
  before: string;
  /** Their latest text, as they entered it and as the app then showed it. Without it, whatever shows is theirs. */
  texts?: string[] | undefined;
  /** The page's address when the field was last known to show. */
  shownAt: string;
  submitted?: { text: string; at: number } | undefined;
}

/** An app that trims a text, masks it or changes its case has not replaced it. */
const essenceOf = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
const formOf = (field: Field) => field.form ?? field.closest('form');

function isUnsaved(field: Field, { before, texts, submitted }: Edit): boolean {
  const text = textOf(field);
  const isTheirs =
    !texts || texts.includes(text) || texts.some((typed) => essenceOf(typed) === essenceOf(text));
  const isSaved = () =>
    submitted?.text === text &&
    performance.now() - submitted.at >= SUBMIT_MS &&
    !formOf(field)?.querySelector(INVALID);
  return text !== before && (!!text.trim() || !asField(field)) && isTheirs && !isSaved();
}

/** A choice outside a form, or in a form that has no submit button, takes effect at once. */
const waitsForSubmit = (choice: Field) =>
  [...(formOf(choice)?.elements ?? [])].some((each: Partial<Field>) => each.type === 'submit');

const counts = (field: Field, edit: Edit) =>
  field.isConnected &&
  isUnsaved(field, edit) &&
  !field.closest(NEVER_COUNTS) &&
  (!!asField(field) || waitsForSubmit(field)) &&
  (!isHidden(field) || belongsHere(edit.shownAt));

export function watchLooseTyping(typing: Pause) {
  const edits = new Map<Field, Edit>();
  /** What each text field held when the person came to it. */
  const found = new WeakMap<Field, string>();
  /** The editor in which they are typing. Reading its text takes long, so that waits until they stop. */
  let editor: Field | undefined;
  let justSubmitted: EventTarget | null | undefined;

  const isEdited = (field: Field) => edits.has(field) && isUnsaved(field, edits.get(field)!);
  const begin = (field: Field, before: string) => edits.set(field, { before, shownAt: currentAddress() });
  const editsIn = (form: unknown) => [...edits].filter(([field]) => formOf(field) === form);

  function noteText(field: Field | undefined, isAfterApp: boolean) {
    if (!field) return;
    const earlier = (isAfterApp && edits.get(field)?.texts) || [];
    // Without `beforeinput`, which an extension or a test may leave out, only the markup tells what was there.
    const before = edits.get(field)?.before ?? found.get(field) ?? field.defaultValue ?? '';
    const texts = field === editor ? undefined : [...earlier, textOf(field)];
    edits.set(field, { before, texts, shownAt: currentAddress() });
  }

  function readEditor() {
    const edit = editor && edits.get(editor);
    if (edit) edit.texts = [textOf(editor!)];
    editor = undefined;
  }

  listen(['keydown', 'paste', 'beforeinput'], (event) => {
    const field = fieldOf(event);
    if (!field || field === editor) return;
    if (!isEdited(field)) {
      edits.delete(field);
      found.set(field, textOf(field));
    }
    if (field.value !== undefined) return;
    // A rich editor often makes the change itself, and then no `input` event follows.
    readEditor();
    editor = field;
    if (!edits.has(field)) begin(field, found.get(field)!);
    edits.get(field)!.texts = undefined;
    typing.start();
    void typing.current()!.then(readEditor);
  });
  listen(['pointerdown'], readEditor);
  // Once before the app has heard of it, and once after the app may have changed it.
  listen(['input'], (event) => noteText(fieldOf(event), false));
  listen(['input'], (event) => noteText(fieldOf(event), true), false);

  listen(['pointerdown', 'keydown', 'click', 'change'], (event) => {
    const choice = choiceOf(event);
    if (!choice || (event as KeyboardEvent).key === 'Tab') return;
    const hasChanged = event.type === 'change' || isToggled(event);
    if (!hasChanged && !isEdited(choice)) begin(choice, textOf(choice));
    else if (!edits.has(choice)) begin(choice, choice.type === 'checkbox' ? String(!choice.checked) : '\0');
  });

  listen(['submit'], ({ target }) => {
    for (const [field, edit] of editsIn(target))
      edit.submitted = { text: textOf(field), at: performance.now() };
    justSubmitted = target;
  });
  listen(['pointerdown', 'keydown'], () => (justSubmitted = undefined));
  listen(['reset'], (event) =>
    // Not at once, because a later listener may cancel it.
    queueMicrotask(
      () => event.defaultPrevented || editsIn(event.target).forEach(([field]) => edits.delete(field)),
    ),
  );

  /** Takes all that a field holds for the person's, since they began before anything was watching. */
  function noteEarlyText(target: unknown) {
    const field = asField(target);
    if (field) edits.set(field, { before: '', texts: [textOf(field)], shownAt: currentAddress() });
  }
  if (globalThis.document && navigator.userActivation?.hasBeenActive) noteEarlyText(document.activeElement);

  /** Notes which fields show at the present address, and which have their text in it, as a filter has. */
  function noteAddress() {
    const address = currentAddress();
    const inQuery = Array.from(new URLSearchParams(queryOf(address)).values(), (value) => value.trim());
    for (const [field, edit] of edits) {
      if (!field.isConnected) edits.delete(field);
      else if (!isHidden(field)) edit.shownAt = address;
      if (inQuery.length && inQuery.includes(textOf(field).trim())) edit.before = textOf(field);
    }
  }

  function fields(): Field[] {
    noteAddress();
    return [...edits].flatMap(([field, edit]) => (counts(field, edit) ? field : []));
  }

  return {
    fields,
    noteEarlyText,
    /** Call it before a write, which may take the text of a filter out of the address again. */
    noteAddress,
    /** From now on, what those fields hold does not count. */
    discardTyping: () => fields().forEach((field) => (edits.get(field)!.before = textOf(field))),
    /** Call it as a save of this form begins, or of the one just submitted. Call its result if the save succeeds. */
    beginSave(this: void, form: unknown = justSubmitted) {
      const saving = form ? editsIn(form).map(([field]) => [field, textOf(field)] as const) : [];
      return () =>
        saving.forEach(([field, before]) => edits.has(field) && (edits.get(field)!.before = before));
    },
  };
}
