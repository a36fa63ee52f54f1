import { currentAddress, queryOf } from '../page/address.js';
import { views } from '../page/views.js';
import type { Person } from '../tool/page-work.js';
import { labelOf } from './fields.js';
import { watchLooseTyping } from './loose-typing.js';
import { guardAgainstStrayKeys } from './stray-keys.js';
import { watchTyping } from './typing-pause.js';

/** Of two different queries, one differs from the present one. */
const MAX_QUERIES = 2;

/** Starts to watch what the person does, for as long as the page lives. */
export function watchPerson(): Person {
  const loose = watchLooseTyping();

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
    if (type === 'popstate') return;

    // What shows now may be hidden by whatever comes next. Its address then tells whether a change of path did that.
    loose.noteShown();
    for (const part of views().shown) part.shownAt = currentAddress();
  }
  for (const type of ['pointerdown', 'click', 'keydown', 'input', 'popstate'])
    window.addEventListener(type, noteAction, true);

  return {
    typing: watchTyping(),
    looseTyping: () => loose.fields().map((field) => ({ field, label: labelOf(field) })),
    discardTyping: loose.discard,
    actions,
    hasChangedQuery: (afterActions) =>
      [...actedUnder].some(([query, action]) => action > afterActions && query !== queryOf(currentAddress())),
    guardAgainstStrayKeys,
  };
}
