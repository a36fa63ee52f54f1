'use client';

import { useEffect, useId, useMemo, useState, type BaseSyntheticEvent } from 'react';
import type { SubmitErrorHandler, SubmitHandler, UseFormReturn } from 'react-hook-form';
import type { Fields } from '../core/base/index.js';
import { sameJson } from '../core/json/index.js';
import { isUnderKey } from '../core/page/index.js';
import { connect, useBinding, type Agent } from '../forms/connection.js';
import type { FormLink } from '../forms/drafts.js';
import { fieldAt, leavesOf, overlaps } from '../forms/values.js';
import { followFields } from './fields.js';
import { followOptions, takeShownOptions } from './selects.js';

/** What `useForm` returns, whatever its values are. */
interface AnyForm {
  control: object;
  handleSubmit: (...handlers: never[]) => unknown;
}

export interface HookForm<TForm extends AnyForm = UseFormReturn> {
  /** Put it on the `<form>`. It changes with each draft, so that uncontrolled inputs show their new values. */
  key: string;
  /** Use it in place of the form's own. It tells the agent what was saved, and saves once for a double click. */
  handleSubmit: TForm['handleSubmit'];
}

/**
 * Connects a form of react-hook-form to the tool of `useFormTool`, which may live in any component above it.
 * Without an `agent`, the form works as it always did. So a component that many forms share can call this too.
 */
export function useHookForm<TForm extends AnyForm>(agent: Agent | undefined, form: TForm): HookForm<TForm> {
  const [key, setKey] = useState(useId());
  const binding = useBinding(agent, ({ link }) => bind(link, form as unknown as UseFormReturn, key, setKey));
  const draft = agent?.draft;

  useEffect(() => binding?.listen(), [binding]);
  // After all other effects, and Strict Mode's replay of them. They subscribe field arrays, and unregister inputs.
  useEffect(() => queueMicrotask(() => binding?.show(draft)), [binding, draft]);
  useEffect(() => queueMicrotask(() => binding?.afterRemount(key)), [binding, key]);
  useEffect(() => (draft ? binding?.followOptions() : undefined), [binding, draft]);
  const { handleSubmit } = binding ?? form;
  return useMemo(() => ({ key, handleSubmit }), [key, handleSubmit]);
}

function bind(link: FormLink, form: UseFormReturn, firstKey: string, remount: (key: string) => void) {
  const fields = followFields(form);
  let count = 0;
  let key = firstKey;
  /** The latest draft, until the app resets the form. */
  let shown: unknown;
  /** What the form must still hold after its remount, and which field had the focus. */
  let kept: { values: [string, unknown][]; focused: HTMLInputElement | null } | undefined;
  let afterSave: Fields | undefined;

  const connection = connect(link, {
    edited: fields.edited,
    wouldLose: () => fields.wouldLose(key),
    contains: (element) => isUnderKey(element, key) !== false,
  });

  /** An uncontrolled input shows a new value only when it mounts. */
  function showValues() {
    if (fields.wouldLose(key)) return;
    kept = { values: leavesOf(form.getValues()), focused: document.activeElement as HTMLInputElement | null };
    remount((key = `${firstKey}.${++count}`));
  }

  function onReset(isByPerson: boolean) {
    const edited = Array.from(fields.edits, ([name, { value }]): [string, unknown] => [name, value]);
    if (shown && link.mayShow() && !isByPerson) {
      // A record that loads late goes under the draft, and under the person's edits of that.
      fields.write([...leavesOf(shown), ...edited]);
      return showValues();
    }
    // With `keepDirtyValues`, the person's edits outlast a reset.
    for (const [name] of edited) if (!form.getFieldState(name).isDirty) fields.edits.delete(name);
    if (shown) showValues();
    shown = undefined;
  }

  function save(values: Fields, run: () => unknown, event: BaseSyntheticEvent | undefined) {
    const submitted = fields.read();
    function onSaved() {
      afterSave = fields.read();
      // What the person typed while the save was under way is still unsaved.
      for (const [name, edit] of fields.edits) edit.before = fieldAt(submitted, name) ?? '';
    }
    const element = (event?.target as Partial<Element> | undefined)?.closest?.('form');
    const isSaved = () => !fields.hasErrorSince(submitted);
    return connection.save(run, values, { onSaved, isSaved, form: element });
  }

  return {
    attach: connection.attach,
    listen: () => fields.listen(onReset),
    followOptions: () => followOptions(form, () => key),

    show(draft: unknown) {
      if (draft === shown || !connection.accept(draft)) return;
      shown = draft;
      const leaves = leavesOf(draft);
      for (const name of fields.edits.keys())
        if (leaves.some(([leaf]) => overlaps(leaf, name))) fields.edits.delete(name);
      fields.write(leaves);
      showValues();
    },

    /** With `shouldUnregister`, the inputs that unmount take their values with them. */
    afterRemount(mounted: string) {
      if (mounted !== key) return;
      const { values = [], focused } = kept ?? {};
      kept = undefined;
      fields.write(values);
      if (focused?.name && !focused.isConnected) form.setFocus(focused.name);
    },

    handleSubmit(this: void, onValid: SubmitHandler<Fields>, onInvalid?: SubmitErrorHandler<Fields>) {
      return async (event?: BaseSyntheticEvent) => {
        event?.preventDefault?.();
        if (connection.isRepeat(() => !sameJson(fields.read(), afterSave))) return;
        if (shown) takeShownOptions(form, key);
        const saveValid = (values: Fields) => save(values, () => onValid(values, event), event);
        await connection.submit(() => form.handleSubmit(saveValid, onInvalid)(event));
      };
    },
  };
}
