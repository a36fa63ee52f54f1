import { currentAddress, queryOf } from '../page/address.js';
import { views } from '../page/views.js';
import { ToolError } from '../tool/failure.js';
import type { Person } from '../tool/own-steps.js';
import { pageWork } from '../tool/page-work.js';
import { asField, labelOf } from './fields.js';
import { listen } from './listen.js';
import { watchLooseTyping } from './loose-typing.js';
import { guardAgainstStrayKeys } from './stray-keys.js';
import { watchTyping } from './typing-pause.js';

/** Of two different queries, one differs from the present one. */
const MAX_QUERIES = 2;

const MAX_NAMED_FIELDS = 5;

/** The watch on the person. It starts when it is first asked for, and lasts as long as the page. */
export const thePerson = (): Person => (pageWork().person ??= watchPerson());

function watchPerson(): Person {
  const typing = watchTyping();
  const { fields, noteAddress, discardTyping, beginSave } = watchLooseTyping(typing);
  let notedAddress: string | undefined;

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
    noteAddress();
    for (const part of views().shown) part.shownAt = notedAddress;
  }
  listen(['pointerdown', 'click', 'keydown', 'input', 'popstate'], noteAction);

  const looseTyping = () =>
    fields().map((field) => {
      const label = labelOf(field);
      return {
        field,
        label,
        isChoice: !asField(field),
        words: label ? `the field "${label}"` : 'a field that has no label',
      };
    });

  return {
    typing,
    looseTyping,
    refuseIfTyping(isSafe) {
      const names = looseTyping().flatMap(({ field, words }) => (isSafe?.(field) ? [] : words));
      if (!names.length) return;
      const message = `The person has typed into ${names.slice(0, MAX_NAMED_FIELDS).join(', ')}, and that text could be lost, so this call changed nothing. Ask them. If they agree to lose it, call again with discardTyping: true.`;
      throw new ToolError(message, { code: 'busy' });
    },
    discardTyping,
    beginSave,
    noteAddress,
    actions,
    hasChangedQuery: (afterActions) =>
      [...actedUnder].some(([query, action]) => action > afterActions && query !== queryOf(currentAddress())),
    guardAgainstStrayKeys,
  };
}
