import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { focusHeading } from './page-heading';

interface DialogProps {
  title: string;
  onDismiss: () => void;
  children: ReactNode;
}

/** A modal dialog, which shows while it is mounted. The keyboard starts on its `data-start` element. */
export function Dialog({ title, onDismiss, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-start]')?.focus({ preventScroll: true });
    element.scrollTop = 0;
    return () => {
      element.close();
      // An agent's dialog has no button to give the focus back to.
      if (document.activeElement === document.body || element.contains(document.activeElement))
        focusHeading();
    };
  }, []);

  return createPortal(
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      tabIndex={-1}
      // The browser closes a dialog at the second Escape, whatever the page says.
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && !currentTarget.open && currentTarget.showModal()
      }
      onCancel={(event) => {
        event.preventDefault();
        onDismiss();
      }}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>,
    document.body,
  );
}
