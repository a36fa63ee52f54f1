import { useId, useState, type Ref, type SubmitEvent } from 'react';
import type { Address, Problem } from '../../model';
import type { ApiError } from '../api';
import { Dialog } from './dialog';
import { absorbSecondClick } from './second-click';

const FIELDS = [
  { name: 'name', label: 'Name', autoComplete: 'name' },
  { name: 'street', label: 'Street and number', autoComplete: 'address-line1' },
  { name: 'postcode', label: 'Postcode', autoComplete: 'postal-code' },
  { name: 'city', label: 'Town or city', autoComplete: 'address-level2' },
] as const;

interface AddressDialogProps {
  initial: Address | undefined;
  /** Whether an agent has filled it in. */
  byAgent?: boolean;
  onSave: (address: Address) => Promise<unknown>;
  onDismiss: () => void;
  ref?: Ref<HTMLFormElement>;
}

/** The one address form, whether the person or an agent opens it. The server judges what is in it. */
export function AddressDialog({ initial, byAgent, onSave, onDismiss, ref }: AddressDialogProps) {
  const [problem, setProblem] = useState<Problem>();
  const [isSaving, setIsSaving] = useState(false);
  const id = useId();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isSaving) return;
    setIsSaving(true);
    setProblem(undefined);
    const form = event.currentTarget;
    onSave(Object.fromEntries(new FormData(form)) as unknown as Address).catch((error: ApiError) => {
      setIsSaving(false);
      setProblem(error.problem);
      const wrong = FIELDS.find(({ name }) => error.problem.fields?.[name]);
      if (wrong) form.querySelector<HTMLElement>(`[name=${wrong.name}]`)?.focus();
    });
  }

  // If the dialog closed during a save that then fails, the person would never hear of it.
  const dismiss = () => isSaving || onDismiss();

  return (
    <Dialog title="Delivery address" onDismiss={dismiss}>
      {byAgent && (
        // The keyboard starts here, so that an Enter meant for something else saves nothing.
        <p data-start tabIndex={-1}>
          An agent filled this in. Check it, and change what is wrong.
        </p>
      )}
      <form className="fields" onSubmit={submit} ref={ref}>
        {FIELDS.map(({ name, label, autoComplete }) => (
          <div key={name}>
            <label>
              {label}
              <input
                name={name}
                autoComplete={autoComplete}
                // The dialog closes when the save succeeds, so later typing would be lost.
                readOnly={isSaving}
                defaultValue={initial?.[name]}
                aria-invalid={!!problem?.fields?.[name]}
                aria-describedby={id + name}
              />
            </label>
            <small id={id + name} className="fault">
              {problem?.fields?.[name]?.[0]}
            </small>
          </div>
        ))}
        {problem && (
          <p role="alert" className="fault">
            {problem.message}
          </p>
        )}
        <div className="actions" onClick={absorbSecondClick}>
          <button type="button" aria-disabled={isSaving} onClick={dismiss}>
            Cancel
          </button>
          <button className="primary" aria-busy={isSaving} aria-disabled={isSaving}>
            {isSaving ? 'Saving…' : 'Save address'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
