import { Link } from 'react-router';
import { CartLines } from '../cart-lines';
import { formatPrice } from '../format';
import { useShop } from '../shop-state';

export function CartPage() {
  const shop = useShop();
  const { cart } = shop;
  return (
    <section className="narrow">
      <h1>Your cart</h1>
      {cart.lines.length ? (
        <>
          <CartLines cart={cart} onRemove={(id) => shop.attempt(shop.removeFromCart(id))} />
          <div className="actions">
            <button className="primary" onClick={() => shop.attempt(shop.checkout(cart.totalCents))}>
              Order and pay {formatPrice(cart.totalCents)}
            </button>
          </div>
        </>
      ) : (
        <p className="muted">
          It is empty. <Link to="/">Find a sticker</Link>.
        </p>
      )}
    </section>
  );
}
