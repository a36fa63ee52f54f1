import type { UseFormReturn } from 'react-hook-form';
import { isUnderKey } from '../core/page/private-state.js';
import { pageWork } from '../core/tool/page-work.js';
import type { FormLink } from '../react/internal/form.js';
import { leavesOf, pick, textOf } from './values.js';

/** Follows the values of one form: which the person has edited, and which a draft has put there. */
export function followFields(form: UseFormReturn, link: FormLink) {
  const read = () => new Map(leavesOf(form.getValues()).map(([name, value]) => [name, textOf(value)]));
  /** Each field that the person has changed, with its text from before, and its latest value. */
  const edits = new Map<string, { before: string; value: unknown }>();
  /** The elements whose typing the form has heard, and so holds. */
  const held = new WeakSet<object>();
  let seen = read();
  let isWriting = false;

  const differs = (name: string, text: string) => textOf(form.getValues(name)) !== text;

  function noteChange(isByPerson: boolean) {
    const before = seen;
    seen = read();
    if (!isByPerson) return;
    for (const name of new Set([...before.keys(), ...seen.keys()])) {
      const was = before.get(name) ?? textOf('');
      if (differs(name, was))
        edits.set(name, { before: edits.get(name)?.before ?? was, value: form.getValues(name) });
    }
  }

  return {
    edits,
    /** The text of each field, by its name. */
    read,

    /** Calls `onReset` when the app gives the form other values. Returns the function that ends this. */
    listen(onReset: (isByPerson: boolean) => void) {
      const since = new Event('').timeStamp;
      // Nothing public tells a reset from other changes. But each one replaces this object.
      let names = form.control._names;
      seen = read();
      const { unsubscribe } = form.watch((_values, { name, type }) => {
        if (isWriting) return;
        // A picker or a field array changes values from a handler of the app's, during the person's event.
        const { event } = window;
        const isInEvent = !!event && event.timeStamp > since && event.target instanceof Element;
        if (type === 'change' && event?.target) held.add(event.target);
        noteChange(!!name && (type === 'change' || isInEvent));
        queueMicrotask(() => {
          if (names === form.control._names) return;
          names = form.control._names;
          onReset(isInEvent);
        });
      });
      return unsubscribe;
    },

    /** Puts values into the form. They do not count as the person's. */
    write(values: [name: string, value: unknown][]) {
      isWriting = true;
      for (const [name, value] of values)
        if (differs(name, textOf(value))) form.setValue(name, value, { shouldDirty: true });
      isWriting = false;
      seen = read();
    },

    isEdited(this: void) {
      const own = leavesOf(pick(link.inputSchema(), form.getValues()));
      return own.some(([name]) => edits.has(name) && differs(name, edits.get(name)!.before));
    },

    /** Whether remounting the elements under this key would lose a chosen file, or text that the form does not hold. */
    wouldLose(key: string) {
      const typed = (pageWork().person?.looseTyping() ?? []).map(({ field }) => field);
      const chosen = [...document.querySelectorAll('input')].filter(({ files }) => files?.length);
      return [...typed.filter((field) => !held.has(field)), ...chosen].some((each) => isUnderKey(each, key));
    },
  };
}
