import { ToolError, useToolConfirmation, useWebMcp, type ToolConfirmationRequest } from 'webmcp-hooks';
import { describeChanges, describeDelivery, formatPrice, type Cart } from '../../model';
import { CartLines } from '../parts/cart-lines';
import { Dialog } from '../parts/dialog';
import { absorbSecondClick } from '../parts/second-click';
import { cartView } from '../views';
import { explainError, settledCart, type ToolsProps } from './common';

function ApprovalDialog({ input: cart, approve, decline }: ToolConfirmationRequest<Cart>) {
  return (
    <Dialog title="An agent wants to place this order" onDismiss={decline}>
      <CartLines cart={cart} />
      <p>{describeDelivery(cart.address)}</p>
      <div className="actions" onClick={absorbSecondClick}>
        {/* The keyboard starts here, so that a key press meant for something else approves nothing. */}
        <button data-start onClick={decline}>
          Decline
        </button>
        <button className="primary" onClick={approve}>
          Approve and pay {formatPrice(cart.totalCents)}
        </button>
      </div>
    </Dialog>
  );
}

export function CheckoutTool({ shop, enabled }: ToolsProps) {
  const { confirm, request } = useToolConfirmation<Cart>();

  useWebMcp({
    name: 'checkout',
    description:
      'Asks the person to approve the cart, then orders and pays for it. Returns the orderNumber. If it gets no answer from the shop, call it again: a cart is never ordered twice.',
    inputSchema: {
      type: 'object',
      properties: {
        totalCents: {
          type: 'integer',
          minimum: 0,
          description: 'The total in euro cents, as the last cart tool returned it.',
        },
      },
      required: ['totalCents'],
    },
    annotations: { consequentialHint: true },
    enabled,
    explainError,
    basedOn() {
      const cart = settledCart(shop);
      const last = shop.orders[0] ? ` The last order was number ${shop.orders[0].number}.` : '';
      if (!cart.lines.length) throw new ToolError(`The cart is empty, so there is nothing to order.${last}`);
      return cart;
    },
    confirm({ totalCents }, options) {
      const { cart } = shop;
      // The person is not asked to approve what the agent did not mean.
      if (totalCents !== cart.totalCents) {
        const message = `totalCents: the cart's total is ${cart.totalCents}. Check the cart with get_cart.`;
        throw new ToolError(message, { code: 'invalid_input' });
      }
      return confirm(cart, options);
    },
    async execute() {
      // The person has just approved, so they too must hear of a refusal.
      const ordering = shop.checkout(shop.cart);
      shop.attempt('Placing the order…', () => ordering.then(() => undefined));
      return { orderNumber: await ordering };
    },
  });

  if (!request) return null;

  function approve({ input: shown, approve }: ToolConfirmationRequest<Cart>) {
    // The agent will get a conflict. The person must hear why nothing was ordered, too.
    if (cartView(shown).version !== cartView(shop.cart).version)
      shop.refuseOrder(describeChanges(shown, shop.cart));
    approve();
  }
  return <ApprovalDialog {...request} approve={() => approve(request)} />;
}
