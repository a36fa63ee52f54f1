import type { UseFormReturn } from 'react-hook-form';
import type { Fields } from '../core/base/index.js';
import { sameJson } from '../core/json/index.js';
import { isUnderKey } from '../core/page/index.js';
import { watching } from '../core/person/watching.js';
import { changedNames, fieldAt, setAt, snapshotOf } from '../forms/values.js';

function namesOfErrors(errors: unknown, name: string): string[] {
  if (typeof errors !== 'object' || !errors) return [];
  const { type, message } = errors as Fields;
  if ('ref' in errors || typeof type === 'string' || typeof message === 'string') return [name];
  return Object.entries(errors).flatMap(([key, error]) => namesOfErrors(error, `${name}.${key}`));
}

export function followFields(form: UseFormReturn) {
  const read = () => snapshotOf(form.getValues()) as Fields;
  /** Each field that the person has changed, with a snapshot from before, and its latest value. */
  const edits = new Map<string, { before: unknown; value: unknown }>();
  /** The elements whose typing the form has heard, and so holds. */
  const held = new WeakSet<object>();
  let seen: Fields = {};
  let isWriting = false;

  /** It runs for every key, so it looks at that field alone. */
  function noteChange(name: string, value: unknown, isByPerson: boolean) {
    if (isByPerson && !sameJson(snapshotOf(value), fieldAt(seen, name) ?? '')) {
      const before = edits.get(name)?.before ?? fieldAt(seen, name) ?? '';
      // The latest edit comes last, so that writing them again in order gives the same values.
      edits.delete(name);
      edits.set(name, { before, value });
    }
    setAt(seen, name, snapshotOf(value));
  }

  return {
    edits,
    read,

    /** Calls `onReset` when the app gives the form other values. Returns the function that ends this. */
    listen(onReset: (isByPerson: boolean) => void) {
      // The click that opens the form edits nothing, whatever the form's effects set during it.
      const opening = window.event;
      // Nothing public tells a reset from other changes. But each one replaces this object.
      let names = form.control._names;
      seen = read();
      function next(change: { name?: string | undefined; type?: string | undefined }) {
        const { name, type } = change;
        if (isWriting || !('name' in change || 'values' in change)) return;
        // A picker or a field array changes values from a handler of the app's, during the person's event.
        const { event } = window;
        const isInEvent = !!event && event !== opening && event.target instanceof Element;
        if (type === 'change' && event?.target) held.add(event.target);
        if (name) noteChange(name, form.getValues(name), type === 'change' || isInEvent);
        else seen = read();
        queueMicrotask(() => {
          if (names === form.control._names) return;
          names = form.control._names;
          onReset(isInEvent);
        });
      }
      // Not `form.watch`, which copies all the values for each change. Older versions have a subject for them alone.
      const { state, ...others } = form.control._subjects;
      return ((others as { values?: typeof state }).values ?? state).subscribe({ next }).unsubscribe;
    },

    /** Puts values into the form. They do not count as the person's. */
    write(values: [name: string, value: unknown][]) {
      isWriting = true;
      for (const [name, value] of values)
        if (!sameJson(snapshotOf(value), snapshotOf(form.getValues(name))))
          form.setValue(name, value, { shouldDirty: true });
      isWriting = false;
      seen = read();
    },

    edited(this: void): string[] {
      const now = edits.size ? read() : {};
      return [...edits].flatMap(([name, { before }]) => changedNames(before, fieldAt(now, name), name));
    },

    /** Whether the save has set an error. One on a field that has changed since is about the new value. */
    hasErrorSince(submitted: Fields): boolean {
      const now = read();
      return ['root', ...Object.keys(now)]
        .flatMap((name) => namesOfErrors(form.getFieldState(name).error, name))
        .some((name) => !changedNames(fieldAt(submitted, name), fieldAt(now, name), name).length);
    },

    /** Whether remounting the elements under this key would lose a chosen file, or text that the form does not hold. */
    wouldLose(key: string) {
      const loose = watching().person!.looseTyping();
      const typed = loose.flatMap(({ field, isChoice }) => (isChoice || held.has(field) ? [] : field));
      const chosen = [...document.querySelectorAll('input')].filter(({ files }) => files?.length);
      return [...typed, ...chosen].some((each) => isUnderKey(each, key) !== false);
    },
  };
}
