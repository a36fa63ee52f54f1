// Most forms of an app never say that they are dirty, so the library notices typing by itself.
import { currentAddress, queryOf } from '../page/address.js';
import { belongsHere } from '../page/unsaved.js';
import { asField, fieldOf, textOf, type Field } from './fields.js';

const NEVER_COUNTS = '[type="search"], [role="searchbox"], search, [role="search"], [data-webmcp-saved]';
const INVALID = '[aria-invalid]:not([aria-invalid="false"], [aria-invalid=""])';

interface Typing {
  /** The text that the person found in the field, or that they agreed to discard. */
  before: string;
  /** Their latest text, as they entered it and as the app then showed it. */
  texts: string[];
  shownAt: string;
  isSubmitted?: boolean;
}

/** An app that trims a text, masks it or changes its case has not replaced it. */
const essenceOf = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
const formOf = (field: Field) => field.form ?? field.closest('form');

/** React hides an `<Activity>` with this style. */
const isHidden = (element: HTMLElement | null): boolean =>
  !!element && (element.style.display === 'none' || isHidden(element.parentElement));

function isUnsaved(field: Field, { before, texts, isSubmitted }: Typing): boolean {
  const text = textOf(field);
  return (
    !!text.trim() &&
    text !== before &&
    texts.some((typed) => essenceOf(typed) === essenceOf(text)) &&
    (!isSubmitted || !!formOf(field)?.querySelector(INVALID))
  );
}

function counts(field: Field, typing: Typing): boolean {
  const query = new URLSearchParams(queryOf(currentAddress()));
  return (
    field.isConnected &&
    isUnsaved(field, typing) &&
    !field.closest(NEVER_COUNTS) &&
    ![...query.values()].some((value) => value.trim() === textOf(field).trim()) &&
    (!isHidden(field) || belongsHere(typing.shownAt))
  );
}

export function watchLooseTyping() {
  const typed = new Map<Field, Typing>();

  /** Begins anew with the text `before`, unless the field holds unsaved typing already. */
  function begin(field: Field, before: string) {
    const typing = typed.get(field);
    if (!typing || !isUnsaved(field, typing)) typed.set(field, { before, texts: [], shownAt: '' });
  }

  function note(field: Field, ...earlier: string[]) {
    // Without `beforeinput`, which an extension or a test may leave out, only the markup tells what was there.
    const before = typed.get(field)?.before ?? field.defaultValue ?? '';
    typed.set(field, { before, texts: [...earlier, textOf(field)], shownAt: currentAddress() });
  }

  function beforeEdit(field: Field) {
    const text = textOf(field);
    begin(field, text);
    // A rich editor often makes the change itself, and then no `input` event follows.
    if (field.value === undefined) setTimeout(() => textOf(field) !== text && note(field));
  }

  function listen(type: string, hear: (field: Field) => void, isEarly = true) {
    const listener = (event: Event) => {
      const field = fieldOf(event);
      if (field) hear(field);
    };
    window.addEventListener(type, listener, isEarly);
  }

  const ofForm = ({ target }: Event) => [...typed].filter(([field]) => formOf(field) === target);

  for (const type of ['keydown', 'paste', 'beforeinput']) listen(type, beforeEdit);
  listen('input', note);
  listen('input', (field) => note(field, ...(typed.get(field)?.texts ?? [])), false);
  window.addEventListener(
    'submit',
    (event) => ofForm(event).forEach(([, typing]) => (typing.isSubmitted = true)),
    true,
  );
  window.addEventListener('reset', (event) => ofForm(event).forEach(([field]) => typed.delete(field)), true);

  // The person may have begun before this code had loaded.
  const focused = asField(document.activeElement);
  if (focused && navigator.userActivation?.hasBeenActive) {
    begin(focused, '');
    note(focused);
  }

  return {
    /** The fields that hold loose typing. */
    fields: (): Field[] => [...typed].flatMap(([field, typing]) => (counts(field, typing) ? field : [])),

    /** From now on, the text that they hold does not count. */
    discard(this: void) {
      for (const [field, typing] of typed) if (counts(field, typing)) typing.before = textOf(field);
    },

    /** Notes which fields show at the present address, and lets go of those that have left the page. */
    noteShown() {
      for (const [field, typing] of typed) {
        if (!field.isConnected) typed.delete(field);
        else if (!isHidden(field)) typing.shownAt = currentAddress();
      }
    },
  };
}
