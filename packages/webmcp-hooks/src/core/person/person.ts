import { busy, capture, createPause, TYPING_PAUSE_MS, type Pause } from '../base/index.js';
import { currentAddress, queryOf, views } from '../page/index.js';
import { asField, fieldOf, labelOf, type Field } from './fields.js';
import { watchLooseTyping } from './loose-typing.js';
import { listen, watching } from './watching.js';

/** Two are enough, because at least one of two different queries differs from the present one. */
const MAX_QUERIES = 2;
const MAX_NAMED_FIELDS = 5;

/** The watch on the person. It starts when it is first asked for, and lasts as long as the page. */
export const thePerson = (): Person => (watching().person ??= watchPerson());

export type Person = ReturnType<typeof watchPerson>;

/** A pause that lasts while the person is entering text, be it with keys, by dictation or with an input method. */
function watchTyping(): Pause {
  let composing: Field | undefined;
  // A field that is removed in the middle of a composition never reports its end.
  const pause = createPause(TYPING_PAUSE_MS, () => !!composing?.isConnected);
  listen(['keydown'], pause.start);
  listen(['input'], (event) => fieldOf(event) && pause.start());
  listen(['compositionstart', 'compositionend'], (event) => {
    composing = event.type === 'compositionstart' ? fieldOf(event) : undefined;
    pause.start();
  });
  return pause;
}

function watchPerson() {
  const typing = watchTyping();
  const { fields, ...loose } = watchLooseTyping(typing);
  let notedAddress: string | undefined;

  /** How often they have clicked, pressed a key or gone back, and when they last did. */
  const actions = { count: 0, at: -Infinity };
  /** The latest queries under which the person has acted, each with the number of their last action there. */
  const actedUnder = new Map<string | undefined, number>();

  function noteAction({ type }: Event) {
    // Going back has changed the address already, so its query from before is not known.
    const query = type === 'popstate' ? undefined : queryOf(currentAddress());
    actedUnder.delete(query);
    actedUnder.set(query, ++actions.count);
    if (actedUnder.size > MAX_QUERIES) actedUnder.delete(actedUnder.keys().next().value);
    actions.at = performance.now();
    // A key must cost no more on a large page, so it looks only if the address is new.
    const isKey = type === 'keydown' || type === 'input';
    if (type === 'popstate' || (isKey && notedAddress === currentAddress())) return;

    // What shows now may be hidden by whatever comes next. Its address then tells whether a change of path did that.
    notedAddress = currentAddress();
    loose.noteAddress();
    for (const part of views().shown) part.shownAt = notedAddress;
  }
  listen(['pointerdown', 'click', 'keydown', 'input', 'popstate'], noteAction);

  /** The fields that hold something which the person has entered and not saved, each with `words` for a message. */
  const looseTyping = () =>
    fields().map((field) => {
      const label = labelOf(field);
      const words = label ? `the field "${label}"` : 'a field that has no label';
      return { field, label, words, isChoice: !asField(field) };
    });

  return {
    ...loose,
    typing,
    looseTyping,
    /** Throws `busy` if there is loose typing, apart from that in the fields for which `isSafe` is true. */
    refuseIfTyping(isSafe?: (field: Element) => boolean) {
      const names = looseTyping().flatMap(({ field, words }) => (isSafe?.(field) ? [] : words));
      if (!names.length) return;
      const message = `The person has typed into ${names.slice(0, MAX_NAMED_FIELDS).join(', ')}, and that text could be lost, so this call changed nothing. Ask them. If they agree to lose it, call again with discardTyping: true.`;
      throw busy(message);
    },
    actions,
    /** Whether the person has acted under another query since their action with this number. */
    hasChangedQuery: (afterActions: number) =>
      [...actedUnder].some(([query, action]) => action > afterActions && query !== queryOf(currentAddress())),
    guardAgainstStrayKeys,
  };
}

/**
 * Call it just before a request or a draft shows. If the person is in a text field, their next Space or Enter was
 * meant for that field, wherever the focus has gone by then. Returns the function that ends the guard.
 */
function guardAgainstStrayKeys(): () => void {
  const home = asField(document.activeElement);
  if (!home) return () => {};
  const end = capture(window, ['keydown', 'keyup', 'pointerdown'], (event: KeyboardEvent) => {
    const { key, type } = event;
    const field = fieldOf(event);
    if (type === 'pointerdown' || /^(Tab|Arrow)/.test(key)) return end();
    if (field === home || !(key === 'Enter' || (key === ' ' && !field))) return;
    event.stopImmediatePropagation();
    // In a textarea or an editor, Enter still begins a new line.
    if (!field || field.localName === 'input') event.preventDefault();
  });
  return end;
}
