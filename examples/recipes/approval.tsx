import axios from 'axios';
import { useAgentView, useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { explainError } from './http-errors';

/** Your server gives the cart a new key whenever its lines, its total or its address change. */
type Cart = { key: string; summary: string };

function Checkout({ enabled, cart }: { enabled: boolean; cart: Cart }) {
  const { confirm, request } = useToolConfirmation<Cart>();
  useAgentView('cart', () => ({ key: cart.key, summary: cart.summary }));
  useWebMcp({
    name: 'checkout',
    description: 'Orders the cart, once the person has approved. The same cart is ordered only once.',
    annotations: { consequentialHint: true },
    enabled,
    explainError,
    // If the cart changes while the dialog is open, nothing is ordered.
    basedOn: 'cart',
    confirm: (_input, options) => confirm(cart, options),
    // The server refuses a key that is out of date, and repeats its answer for one that is ordered.
    execute: async (_input, { signal }) =>
      (await axios.post<{ number: number }>('/api/checkout', { key: cart.key }, { signal })).data,
  });
  return (
    <ApprovalDialog request={request}>
      {({ input }) =>
        input.key === cart.key
          ? `Order ${input.summary}?`
          : 'The cart has changed, so this will not be ordered.'
      }
    </ApprovalDialog>
  );
}

export function CheckoutForUser({ user, cart }: { user?: { id: string; canOrder: boolean }; cart: Cart }) {
  // The key ends the calls of one user when another signs in.
  return user && <Checkout key={user.id} enabled={user.canOrder} cart={cart} />;
}
