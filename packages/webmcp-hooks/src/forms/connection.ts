// What every adapter of a form promises: a draft overwrites no edit, a double click saves once, the agent gets only
// the tool's own fields, and a form that closes declines its draft.
import { useEffect, useState } from 'react';
import { DOUBLE_CLICK_MS, type Fields } from '../core/base/index.js';
import { belongsHere, currentAddress } from '../core/page/index.js';
import { useWhileMounted } from '../react/internal/use-while-mounted.js';
import type { FormTool } from '../react/use-form-tool.js';
import { beingEdited, type FormFields, type FormLink, type SaveOptions } from './drafts.js';
import { pickOwn, type Convert } from './own-fields.js';
import { leavesOf, overlaps, setAt } from './values.js';

export type Agent = Pick<FormTool, 'draft' | 'link' | 'decline'>;

export interface Adapter extends Pick<FormFields, 'contains' | 'wouldLose'> {
  /** The names of the fields that the person has changed and not saved. */
  edited(): string[];
  /** Gives a value that is being saved one of the types that the schema allows. Default: it stays as it is. */
  convert?: Convert;
}

export function connect(link: FormLink, adapter: Adapter) {
  const drafts: unknown[] = [];
  const own = (values: unknown, convert?: Convert) => pickOwn(link.inputSchema(), drafts, values, convert);
  let isSaving = false;
  let savedAt = -Infinity;

  function isEdited() {
    const edited: Fields = {};
    // A list is one value, whichever of its rows was edited.
    for (const name of adapter.edited()) setAt(edited, name.replace(/\.\d+(\..*)?$/, ''), true);
    return leavesOf(edited).length > 0 && leavesOf(own(edited)).length > 0;
  }

  /** The schema may rename a field, so only the draft itself tells which ones it writes. */
  function wouldLose(draft: unknown) {
    const edited = adapter.edited();
    const isOverwritten = ([name]: [string, unknown]) => edited.some((other) => overlaps(name, other));
    return leavesOf(draft).some(isOverwritten) || adapter.wouldLose(draft);
  }

  const fields = { ...adapter, isEdited, wouldLose };
  return {
    attach: () => link.attach(fields),

    /** Whether this draft may go into the fields now. They are the tool's own from then on. */
    accept(draft: unknown): boolean {
      if (!draft || !link.mayShow()) return false;
      if (!drafts.includes(draft)) drafts.push(draft);
      try {
        // The form may have mounted after the call was checked.
        if (wouldLose(draft)) throw beingEdited('the form');
        return true;
      } catch (refusal) {
        link.refuse(refusal);
        return false;
      }
    },

    /** Whether a submit is the second half of a double click. */
    isRepeat: (hasChangedSinceSave: () => boolean) =>
      isSaving || (performance.now() - savedAt < DOUBLE_CLICK_MS && !hasChangedSinceSave()),

    /** Runs all that a submit does, such as checking the values and then saving them. */
    submit<T>(step: () => Promise<T>): Promise<T> {
      isSaving = true;
      return link.keepOpenFor(step).finally(() => (isSaving = false));
    },

    /** `values` are all that are being saved. They are read first, since the save may change them. */
    save<T>(run: () => T | PromiseLike<T>, values: unknown, options: SaveOptions<T>): Promise<T> {
      const submitted = drafts.length ? own(values, adapter.convert) : {};
      function onSaved() {
        savedAt = performance.now();
        options.onSaved?.();
      }
      return link.save(run, { ...options, onSaved, submitted });
    },
  };
}

/** Binds a form to its tool, and keeps it attached for as long as it is a part of the page. */
export function useBinding<T extends { attach(): () => void }>(
  agent: Agent | undefined,
  bind: (agent: Agent) => T,
) {
  const create = () => ({ link: agent?.link, binding: agent && bind(agent) });
  const [{ link, binding }, setBound] = useState(create);
  if (link !== agent?.link) setBound(create);
  useWhileMounted(() => binding?.attach(), [binding]);
  useEffect(() => {
    const [detach, shownAt] = [binding?.attach(), currentAddress()];
    // A form in a hidden tab still counts. But Next.js also keeps the pages that the person has left.
    return () => queueMicrotask(() => belongsHere(shownAt) || detach?.());
  }, [binding]);
  return binding;
}
