import { useState } from 'react';
import { Link } from 'react-router';
import { describeChanges, describeDelivery, formatPrice, MAX_ORDERS, type Line } from '../../model';
import { ActionButton } from '../parts/action-button';
import { CartLines } from '../parts/cart-lines';
import { PageHeading } from '../parts/page-heading';
import { useShop } from '../shop-state';

const QUANTITIES = Array.from({ length: 99 }, (_, index) => index + 1);

function LineControls({ id, title, quantity }: Line) {
  const shop = useShop();
  async function setQuantity(wanted: number) {
    await shop.setQuantities([{ id, quantity: wanted }]);
    return wanted ? `The cart has ${wanted} of ${title}.` : `Removed ${title}.`;
  }
  return (
    <>
      <select
        aria-label={`Quantity of ${title}`}
        value={quantity}
        onChange={({ target }) => shop.attempt(`Changing ${title}…`, () => setQuantity(Number(target.value)))}
      >
        {QUANTITIES.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      <ActionButton
        shop={shop}
        aria-label={`Remove ${title}`}
        doing={`Removing ${title}…`}
        action={() => setQuantity(0)}
      >
        Remove
      </ActionButton>
    </>
  );
}

function Delivery() {
  const shop = useShop();
  const { address } = shop.cart;
  const remove = () => shop.removeAddress().then(() => 'The address is removed.');
  return (
    <p className="delivery">
      <span className="grow">{describeDelivery(address)}</span>
      <button onClick={() => shop.setEditingAddress(true)}>
        {address ? 'Change the address' : 'Add an address'}
      </button>
      {address && (
        <ActionButton shop={shop} doing="Removing the address…" action={remove}>
          Remove the address
        </ActionButton>
      )}
    </p>
  );
}

function OrderButton() {
  const shop = useShop();
  const { cart, ownChanges } = shop;
  // Another tab can change this page while the person is not looking. The first press then only says so.
  const [seen, setSeen] = useState({ cart, ownChanges });
  if (seen.ownChanges !== ownChanges) setSeen({ cart, ownChanges });

  async function order() {
    setSeen({ cart, ownChanges });
    const changes = describeChanges(shop.withOwnChanges(seen.cart), cart);
    if (changes) throw new Error(changes);
    await shop.checkout(cart);
  }
  return (
    <ActionButton
      shop={shop}
      className="primary"
      doing="Placing the order…"
      action={order}
      hidden={!cart.lines.length}
    >
      Order and pay {formatPrice(cart.totalCents)}
    </ActionButton>
  );
}

export function CartPage() {
  const shop = useShop();
  const { cart, orders } = shop;
  const empty = () => shop.emptyCart().then(() => 'The cart is empty now.');
  return (
    <section className="narrow">
      <PageHeading>Your cart</PageHeading>
      {cart.lines.length ? (
        <CartLines cart={cart}>{(line) => <LineControls {...line} />}</CartLines>
      ) : (
        <p className="muted">
          It is empty. <Link to="/">Find a sticker</Link>.
        </p>
      )}
      <Delivery />
      <div className="actions">
        <ActionButton shop={shop} doing="Emptying the cart…" action={empty} hidden={!cart.lines.length}>
          Empty the cart
        </ActionButton>
        <OrderButton />
      </div>
      {orders.length > 0 && (
        <h2>{orders.length < MAX_ORDERS ? 'Your orders' : `Your latest ${MAX_ORDERS} orders`}</h2>
      )}
      <ul>
        {orders.map(({ number, totalCents }) => (
          <li key={number}>
            <Link to={`/orders/${number}`}>Order {number}</Link>, {formatPrice(totalCents)}
          </li>
        ))}
      </ul>
    </section>
  );
}
