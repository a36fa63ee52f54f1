import { currentAddress } from '../page/address.js';
import { views } from '../page/views.js';
import type { Person } from '../tool/page-work.js';
import { labelOf } from './fields.js';
import { watchLooseTyping } from './loose-typing.js';
import { guardAgainstStrayKeys } from './stray-keys.js';
import { watchTyping } from './typing-pause.js';

/** Starts to watch what the person does, for as long as the page lives. */
export function watchPerson(): Person {
  const loose = watchLooseTyping();

  // What shows now may be hidden by whatever comes next. Its address then tells whether a change of path did that.
  function noteShown() {
    loose.noteShown();
    for (const part of views().shown) part.shownAt = currentAddress();
  }
  for (const type of ['pointerdown', 'keydown', 'click']) window.addEventListener(type, noteShown, true);

  return {
    typing: watchTyping(),
    looseTyping: () => loose.fields().map((field) => ({ field, label: labelOf(field) })),
    discardTyping: loose.discard,
    guardAgainstStrayKeys,
  };
}
