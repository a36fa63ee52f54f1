import { useState, type SyntheticEvent } from 'react';
import { Link } from 'react-router';
import { describeChanges, describeDelivery, formatPrice, MAX_ORDERS, type Line } from '../../model';
import { ActionButton } from '../parts/action-button';
import { CartLines } from '../parts/cart-lines';
import { PageHeading } from '../parts/page-heading';
import { useShop } from '../shop-state';

function LineControls({ id, title, quantity }: Line) {
  const shop = useShop();
  async function setQuantity(wanted: number) {
    await shop.setQuantities([{ id, quantity: wanted }]);
    return wanted ? `The cart has ${wanted} of ${title}.` : `Removed ${title}.`;
  }
  // Sent only when it is complete, since the 9 of 99 is a quantity too.
  const [typed, setTyped] = useState<string>();
  function commit({ currentTarget: { validity } }: SyntheticEvent<HTMLInputElement>) {
    setTyped(undefined);
    if (!validity.valid) shop.setMessage({ text: 'Enter a quantity from 1 to 99.', isFault: true });
    else if (typed && +typed !== quantity) shop.attempt(`Changing ${title}…`, () => setQuantity(+typed));
  }
  return (
    <>
      <input
        type="number"
        min={1}
        max={99}
        data-webmcp-saved
        aria-label={`Quantity of ${title}`}
        value={typed ?? quantity}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && commit(event)}
        onBlur={commit}
      />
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
