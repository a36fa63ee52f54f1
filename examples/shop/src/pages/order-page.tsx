import { Link, useParams, type LoaderFunctionArgs } from 'react-router';
import { useAgentView } from 'webmcp-hooks/page';
import { describeDelivery, MAX_ORDERS } from '../../model';
import { ApiError } from '../api';
import { CartLines } from '../parts/cart-lines';
import { PageHeading } from '../parts/page-heading';
import { PickupNote } from '../parts/pickup-note';
import { useShop } from '../shop-state';
import { latest } from '../use-visit';
import { orderView } from '../views';

/** A missing order is an error of the router's, so that `open_page` fails for it. */
export function loadOrder({ params }: LoaderFunctionArgs) {
  const { orders } = latest.visit;
  if (orders.some(({ number }) => String(number) === params.number)) return true;
  const tooOld = `The shop shows only your latest ${MAX_ORDERS} orders, and this is not one of them.`;
  throw new ApiError(404, {
    message: orders.length < MAX_ORDERS ? 'This visit has no order with that number.' : tooOld,
  });
}

export function OrderPage() {
  const { number } = useParams();
  const { orders } = useShop();
  const order = orders.find((each) => String(each.number) === number);
  useAgentView('order', () => order && orderView(order));
  if (!order) return null;
  return (
    <section className="narrow">
      <PageHeading>Thank you</PageHeading>
      <p role="alert">Order {number} is placed. You can find it again below your cart.</p>
      <CartLines cart={order}>{({ pickupCode }) => <small>Pick-up code {pickupCode}</small>}</CartLines>
      <p>{describeDelivery(order.address)}</p>
      <PickupNote />
      <Link className="button" to="/">
        Back to the shop
      </Link>
    </section>
  );
}
