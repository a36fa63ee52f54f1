import type { BaseSyntheticEvent } from 'react';
import type { FieldValues, SubmitErrorHandler, SubmitHandler, UseFormReturn } from 'react-hook-form';
import { routeOf } from '../core/page/address.js';
import { DOUBLE_CLICK_MS } from '../react/internal/dialog-pause.js';
import { isRedirect } from '../react/internal/form.js';
import type { FormTool } from '../react/use-form-tool.js';
import { followFields } from './fields.js';
import { leavesOf, pick, textOf } from './values.js';

export type Agent = Pick<FormTool, 'draft' | 'link' | 'decline'> & {
  submit(this: void, save: never): Promise<unknown>;
};

/** Keeps one form and one tool in step. `remount` gives the form a new key. */
export function bind(
  { link, submit, decline }: Agent,
  form: UseFormReturn,
  firstKey: string,
  remount: (key: string) => void,
) {
  const fields = followFields(form, link);
  let count = 0;
  let key = firstKey;
  /** The latest draft and the page that it was for, until the app resets the form. */
  let shown: { draft: unknown; route: string } | undefined;
  /** What the form must still hold after its remount, and which field had the focus. */
  let kept: { values: [string, unknown][]; focused: HTMLInputElement | null } | undefined;
  let isSaving = false;
  let lastSave: { at: number; text: string } | undefined;

  /** An uncontrolled input shows a new value only when it mounts. */
  function showValues() {
    if (fields.wouldLose(key)) return;
    kept = { values: leavesOf(form.getValues()), focused: document.activeElement as HTMLInputElement | null };
    remount((key = `${firstKey}.${++count}`));
  }

  function onReset(isByPerson: boolean) {
    const edited = Array.from(fields.edits, ([name, { value }]): [string, unknown] => [name, value]);
    if (shown && shown.route !== routeOf(location.href)) decline();
    if (shown && link.isReviewing() && !isByPerson) {
      // A record that loads late goes under the draft, and under the person's edits of that.
      fields.write([...leavesOf(shown.draft), ...edited]);
      return showValues();
    }
    // With `keepDirtyValues`, the person's edits outlast a reset.
    for (const [name] of edited) if (!form.getFieldState(name).isDirty) fields.edits.delete(name);
    if (shown) showValues();
    shown = undefined;
  }

  async function save(values: FieldValues, run: () => unknown) {
    const texts = fields.read();
    function noteSaved() {
      lastSave = { at: performance.now(), text: textOf(form.getValues()) };
      // What the person typed while the save was under way is still unsaved.
      for (const [name, edit] of fields.edits) edit.before = texts.get(name) ?? textOf('');
    }
    async function answer() {
      const saved = pick(link.inputSchema(), values);
      const { id: savedId } = Object(await run()) as { id?: unknown };
      noteSaved();
      return typeof savedId === 'string' || typeof savedId === 'number' ? { ...saved, id: savedId } : saved;
    }
    await submit(answer() as never).catch((error: unknown) => {
      if (isRedirect(error)) noteSaved();
      throw error;
    });
  }

  return {
    attach: () => link.attach({ isEdited: fields.isEdited, holdOtherWork: () => fields.wouldLose(key) }),
    listen: () => fields.listen(onReset),

    show(draft: unknown) {
      if (!draft || draft === shown?.draft) return;
      shown = { draft, route: routeOf(location.href) };
      for (const [name] of leavesOf(draft)) fields.edits.delete(name);
      fields.write(leavesOf(draft));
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
        const isSecondClick =
          lastSave &&
          performance.now() - lastSave.at < DOUBLE_CLICK_MS &&
          lastSave.text === textOf(form.getValues());
        if (isSaving || isSecondClick) return;
        isSaving = true;
        const validateAndSave = form.handleSubmit(
          (values) => save(values, () => onValid(values, event)),
          onInvalid,
        );
        await link.keepOpenFor(() => validateAndSave(event)).finally(() => (isSaving = false));
      };
    },
  };
}
