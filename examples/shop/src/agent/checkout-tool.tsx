import { ToolError, useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { describeChanges, describeDelivery, formatPrice, type Cart } from '../../model';
import { CartLines } from '../parts/cart-lines';
import { orderView } from '../views';
import { explainError, type ToolsProps } from './common';

export function CheckoutTool({ shop, enabled }: ToolsProps) {
  const { confirm, request } = useToolConfirmation<Cart>();

  useWebMcp({
    name: 'checkout',
    description:
      'Asks the person to approve the cart, then orders and pays for it. Returns the order. If it gets no answer from the shop, call it again: a cart is never ordered twice.',
    inputSchema: { type: 'object', additionalProperties: false },
    annotations: { consequentialHint: true },
    enabled,
    explainError,
    basedOn: 'cart',
    // It opens the order's page, so it is refused while the person has an unsaved address.
    leavesPage: true,
    confirm(_input, options) {
      if (shop.cart.lines.length) return confirm(shop.cart, options);
      throw new ToolError(
        'The cart is empty, so there is nothing to order. get_orders has the earlier orders.',
      );
    },
    execute() {
      // The person has just approved, so they too must hear of a refusal.
      const ordering = shop.checkout(shop.cart);
      shop.attempt('Placing the order…', () => ordering.then(() => undefined));
      return ordering.then(orderView);
    },
  });

  if (!request) return null;
  const { input: shown } = request;

  function approve() {
    // The agent will get a conflict. The person must hear why nothing was ordered, too.
    const changes = describeChanges(shown, shop.cart);
    if (changes) shop.refuseOrder(changes);
    request?.approve();
  }
  return (
    <ApprovalDialog
      request={{ ...request, approve }}
      className="approval"
      title="An agent wants to place this order"
      approveLabel={`Approve and pay ${formatPrice(shown.totalCents)}`}
    >
      <CartLines cart={shown} />
      <p>{describeDelivery(shown.address)}</p>
    </ApprovalDialog>
  );
}
