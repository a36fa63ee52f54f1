import { Link, Outlet, ScrollRestoration, useMatches } from 'react-router';
import { useAgentView } from 'webmcp-hooks/page';
import { AgentBar } from './agent-bar';
import { AccountButton } from './parts/account-button';
import { AddressDialog } from './parts/address-dialog';
import { Messages } from './parts/messages';
import { SearchForm } from './parts/search-form';
import { useShopState } from './shop-state';
import { cartView } from './views';

export function Layout() {
  const shop = useShopState();
  const { user, cart } = shop;
  // The cart may be out of date while a change of the person's is on its way to the server.
  const loading = shop.pending.length > 0;
  useAgentView('cart', () => cartView(cart), { loading });
  useAgentView('deliveryAddress', () => cart.address ?? null, { loading, dirty: shop.editingAddress });
  // The router can keep showing an error page after signing in has cured the error. A new key clears it.
  const hasData = !!useMatches().at(-1)?.loaderData;

  const closeAddress = () => shop.setEditingAddress(false);

  return (
    <>
      <header className="masthead">
        <Link className="brand" to="/">
          <img src="/icon.svg" alt="" width={28} height={28} />
          Sticker Shop
        </Link>
        <SearchForm />
        <nav aria-label="Account">
          <AccountButton shop={shop} />
          <Link className="button" to="/cart">
            Cart ({cart.lines.reduce((sum, line) => sum + line.quantity, 0)})
          </Link>
        </nav>
      </header>

      <AgentBar shop={shop} />
      <main key={`${user.id} ${hasData}`}>
        <Outlet context={shop} />
      </main>

      {/* Here and not in the cart page, so that the Back button cannot close it. */}
      {shop.editingAddress && (
        <AddressDialog
          initial={cart.address}
          onSave={(values) => shop.saveAddress(values).then(closeAddress)}
          onDismiss={closeAddress}
        />
      )}
      <Messages shop={shop} />
      <footer>
        A demonstration of webmcp-hooks. Nothing is sold, and signing in needs no account. Names and tags are
        from <a href="https://emojibase.dev">Emojibase</a> (MIT), which builds on Unicode CLDR.
      </footer>
      {/* Every address that is typed in has the key "default", and would inherit the last one's position. */}
      <ScrollRestoration
        getKey={({ key, pathname, search }) => (key === 'default' ? pathname + search : key)}
      />
    </>
  );
}
