import axios from 'axios';
import { useAgentView, useToolConfirmation, useWebMcp, versionOf } from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { explainError } from './http-errors';

/** Your server gives the cart a new version whenever its lines, its total or its address change. */
type Cart = { version: string; summary: string };

function Checkout({ enabled, cart }: { enabled: boolean; cart: Cart }) {
  const { confirm, request } = useToolConfirmation<Cart>();
  const shared = { summary: cart.summary, revision: cart.version };
  useAgentView('cart', () => ({ ...shared, version: versionOf(shared) }));
  useWebMcp({
    name: 'checkout',
    description: 'Orders the cart, once the person has approved. The same cart is ordered only once.',
    annotations: { consequentialHint: true },
    enabled,
    explainError,
    // If the cart changes while the dialog is open, nothing is ordered.
    basedOn: () => shared,
    confirm: (_input, options) => confirm(cart, options),
    // The server refuses a version that is out of date, and repeats its answer for one that is ordered.
    execute: async (_input, { signal }) =>
      (await axios.post<{ number: number }>('/api/checkout', { version: cart.version }, { signal })).data,
  });
  return (
    <ApprovalDialog request={request}>
      {({ input }) =>
        input.version === cart.version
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
