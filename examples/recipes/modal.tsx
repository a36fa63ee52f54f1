import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';

/** A letter on a button was meant for some field. The space after it must not press that button. */
function dropStrayKey({ key, target, currentTarget }: KeyboardEvent<HTMLElement>) {
  if (target instanceof HTMLButtonElement && /^\S$/u.test(key)) currentTarget.focus();
}

export function Modal(props: { label: string; onClose: () => void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // The keyboard starts on the dialog itself, where a key does nothing.
    element.focus();
    // Closing gives the focus back to where it was.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-label={props.label}
      onCancel={props.onClose}
      onKeyDown={dropStrayKey}
    >
      {props.children}
    </dialog>
  );
}
