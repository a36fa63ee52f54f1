import { useLayoutEffect, useRef } from 'react';
import type { ToolConfirmationRequest } from 'webmcp-hooks';
import type { Cart } from '../../model';
import { CartLines } from '../cart-lines';
import { formatPrice } from '../format';

export function ApprovalDialog({ request, cart }: { request: ToolConfirmationRequest; cart: Cart }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const decline = useRef<HTMLButtonElement>(null);
  const { totalCents } = request.input as { totalCents: number };

  // Each request starts on Decline, so that a key press meant for something else approves nothing.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    decline.current?.focus();
    return () => element?.close();
  }, [request]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby="approval-title"
      onCancel={(event) => {
        event.preventDefault();
        request.decline();
      }}
    >
      <h2 id="approval-title">An agent wants to place this order</h2>
      <CartLines cart={cart} />
      <div className="actions">
        <button ref={decline} onClick={request.decline}>
          Decline
        </button>
        <button className="primary" onClick={request.approve}>
          Approve and pay {formatPrice(totalCents)}
        </button>
      </div>
    </dialog>
  );
}
