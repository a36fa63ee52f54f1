import type { BaseSyntheticEvent } from 'react';
import type { FieldValues, SubmitErrorHandler, SubmitHandler, UseFormReturn } from 'react-hook-form';
import { isUnderKey } from '../core/page/private-state.js';
import { sameJson } from '../core/tool/same-json.js';
import { connect } from '../forms/connection.js';
import type { FormLink } from '../forms/drafts.js';
import { leavesOf, overlaps, fieldAt, type Values } from '../forms/values.js';
import { followFields } from './fields.js';
import { followOptions, takeShownOptions } from './selects.js';

/** Keeps one form and one tool in step. `remount` gives the form a new key. */
export function bind(link: FormLink, form: UseFormReturn, firstKey: string, remount: (key: string) => void) {
  const fields = followFields(form);
  let count = 0;
  let key = firstKey;
  /** The latest draft, until the app resets the form. */
  let shown: unknown;
  /** What the form must still hold after its remount, and which field had the focus. */
  let kept: { values: [string, unknown][]; focused: HTMLInputElement | null } | undefined;
  let afterSave: Values | undefined;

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

  function save(values: FieldValues, run: () => unknown, event: BaseSyntheticEvent | undefined) {
    const submitted = fields.read();
    function onSaved() {
      afterSave = fields.read();
      // What the person typed while the save was under way is still unsaved.
      for (const [name, edit] of fields.edits) edit.before = fieldAt(submitted, name) ?? '';
    }
    const element = (event?.target as Partial<Element> | undefined)?.closest?.('form');
    return connection.save(run, {
      values,
      onSaved,
      form: element,
      isSaved: () => !fields.hasErrorSince(submitted),
    });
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

    handleSubmit(
      this: void,
      onValid: SubmitHandler<FieldValues>,
      onInvalid?: SubmitErrorHandler<FieldValues>,
    ) {
      return async (event?: BaseSyntheticEvent) => {
        event?.preventDefault?.();
        if (connection.isRepeat(() => !sameJson(fields.read(), afterSave))) return;
        if (shown) takeShownOptions(form, key);
        const validateAndSave = form.handleSubmit(
          (values) => save(values, () => onValid(values, event), event),
          onInvalid,
        );
        await connection.submit(() => validateAndSave(event));
      };
    },
  };
}
