'use client';

import { useId, useLayoutEffect, useRef } from 'react';
import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode, SyntheticEvent } from 'react';
import { createPortal } from 'react-dom';
import { DOUBLE_CLICK_MS } from '../core/base/index.js';
import { dropSecondPress, KEEP_INSIDE } from '../react/internal/stray-events.js';
import type { ToolConfirmationRequest } from '../react/use-tool-confirmation.js';
import { showAbove } from './show-above.js';

export interface ApprovalDialogProps<TInput = unknown> {
  /** The `request` of `useToolConfirmation`. The dialog shows while there is one. Required. */
  request: ToolConfirmationRequest<TInput> | null;
  /** Says what the person is asked to approve. Required. */
  children: ReactNode | ((request: ToolConfirmationRequest<TInput>) => ReactNode);
  /** The heading, which is also the dialog's accessible name. Default: `'An agent asks for your approval'`. */
  title?: ReactNode;
  /** Default: `'Approve'`. */
  approveLabel?: ReactNode;
  /** Default: `'Decline'`. */
  declineLabel?: ReactNode;
  /** A class for the `<dialog>`. Your styles then take the place of the built-in ones. Default: none. */
  className?: string | undefined;
}

// Inline styles need no stylesheet, and a Content Security Policy allows those that React sets.
const LOOKS: Record<string, CSSProperties> = {
  dialog: {
    boxSizing: 'border-box',
    width: 440,
    margin: 'auto',
    padding: 20,
    border: '1px solid GrayText',
    borderRadius: 10,
    outline: 0,
    boxShadow: '0 0 0 100vmax #0006',
    colorScheme: 'light dark',
    background: 'Canvas',
    color: 'CanvasText',
    overflowWrap: 'anywhere',
  },
  title: { margin: '0 0 12px', font: 'inherit', fontSize: '1.15em', fontWeight: 600, color: 'inherit' },
  buttons: { display: 'flex', flexWrap: 'wrap', justifyContent: 'end', gap: 8, marginTop: 20 },
  button: { all: 'revert', font: 'inherit', minHeight: 44, padding: '0 20px' },
};

/** A letter on a button was meant for some field. The space after it must not press that button. */
function dropStrayKey(event: KeyboardEvent<HTMLElement>) {
  event.stopPropagation();
  if (event.target instanceof HTMLButtonElement && /^\S$/u.test(event.key)) event.currentTarget.focus();
}

function OpenDialog<TInput>(props: ApprovalDialogProps<TInput> & { request: object }) {
  const { request, children, className, title = 'An agent asks for your approval' } = props;
  const { approve, decline } = request;
  const looks = className ? {} : LOOKS;
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const approveButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => showAbove(dialog.current!, decline), [decline]);
  // The dialog may open under a click that was meant for something else. This is no state, since an app's unit
  // test would be warned of the late update.
  useLayoutEffect(() => {
    const button = approveButton.current!;
    button.setAttribute('aria-disabled', 'true');
    const timer = setTimeout(() => button.removeAttribute('aria-disabled'), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, [decline]);

  const answerWith = (answer: () => void) => (event: MouseEvent) => {
    if (event.isTrusted && event.currentTarget.hasAttribute('aria-disabled')) return;
    dropSecondPress(event.nativeEvent);
    answer();
  };

  /** A phone's back gesture closes the dialog too. React would pass the event on to a dialog of the app. */
  function onClose(event: SyntheticEvent) {
    event.stopPropagation();
    if (!dialog.current?.open) decline();
  }

  // In the body, where no modal of the app takes it for its own content.
  return createPortal(
    <dialog
      {...KEEP_INSIDE}
      ref={dialog}
      tabIndex={-1}
      aria-labelledby={`${id}title`}
      aria-describedby={`${id}text`}
      className={className}
      // Radix turns pointer events off for the whole body.
      style={{ ...looks.dialog, pointerEvents: 'auto' }}
      onKeyDown={dropStrayKey}
      onCancel={onClose}
      onClose={onClose}
    >
      <h2 id={`${id}title`} style={looks.title}>
        {title}
      </h2>
      <div id={`${id}text`}>{typeof children === 'function' ? children(request) : children}</div>
      <div style={looks.buttons}>
        <button type="button" style={looks.button} onClick={answerWith(decline)}>
          {props.declineLabel ?? 'Decline'}
        </button>
        <button ref={approveButton} type="button" style={looks.button} onClick={answerWith(approve)}>
          {props.approveLabel ?? 'Approve'}
        </button>
      </div>
    </dialog>,
    document.body,
  );
}

/** Asks the person to approve a request of `useToolConfirmation`. It works above the app's own open modal. */
export function ApprovalDialog<TInput>(props: ApprovalDialogProps<TInput>) {
  const { request } = props;
  return request && <OpenDialog {...props} request={request} />;
}
