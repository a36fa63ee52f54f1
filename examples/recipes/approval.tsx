import axios from 'axios';
import { useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { explainError } from './http-errors';
import { Modal } from './modal';

/** Your server gives the cart a new version whenever its lines, its total or its address change. */
type Cart = { version: string; summary: string };

/** The cart that each call showed to the person. A call is known by its signal. */
const shownTo = new WeakMap<AbortSignal, Cart>();

function Checkout({ enabled, cart }: { enabled: boolean; cart: Cart }) {
  const { confirm, request } = useToolConfirmation<Cart>();
  useWebMcp({
    name: 'checkout',
    description: 'Orders the cart, once the person has approved. The same cart is ordered only once.',
    annotations: { consequentialHint: true },
    enabled,
    explainError,
    confirm(_input, options) {
      shownTo.set(options.signal, cart);
      return confirm(cart, options);
    },
    async execute(_input, { signal }) {
      // The server refuses a version that is out of date, and repeats its answer for one that is ordered.
      const { version } = shownTo.get(signal)!;
      return (await axios.post<{ number: number }>('/api/checkout', { version }, { signal })).data;
    },
  });
  return (
    request && (
      <Modal label="Approve an order" onClose={request.decline}>
        <p>An agent wants to order {request.input.summary}.</p>
        <button onClick={request.decline}>Decline</button>
        <button onClick={request.approve}>Approve</button>
      </Modal>
    )
  );
}

export function CheckoutForUser({ user, cart }: { user?: { id: string; canOrder: boolean }; cart: Cart }) {
  // The key ends the calls of one user when another signs in.
  return user && <Checkout key={user.id} enabled={user.canOrder} cart={cart} />;
}
