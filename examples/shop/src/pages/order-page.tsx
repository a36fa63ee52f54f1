import { Link, useParams } from 'react-router';
import { useAgentView } from 'webmcp-hooks/page';
import { describeDelivery, MAX_ORDERS } from '../../model';
import { CartLines } from '../parts/cart-lines';
import { PageHeading } from '../parts/page-heading';
import { PickupNote } from '../parts/pickup-note';
import { useShop } from '../shop-state';
import { orderView } from '../views';
import { ErrorPage } from './error-page';

export function OrderPage() {
  const { number } = useParams();
  const { orders } = useShop();
  const order = orders.find((each) => String(each.number) === number);
  useAgentView('order', () => order && orderView(order));
  if (!order)
    return (
      <ErrorPage
        notFound={
          orders.length < MAX_ORDERS
            ? 'This visit has no order with that number.'
            : `The shop shows only your latest ${MAX_ORDERS} orders, and this is not one of them.`
        }
      />
    );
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
