import { Form, Link, Outlet, ScrollRestoration, useSearchParams } from 'react-router';
import { WebMcpInspector } from 'webmcp-hooks/devtools';
import type { Visit } from '../model';
import { AgentBar, type Simulation } from './agent/agent-bar';
import { ShopTools } from './agent/shop-tools';
import { useShopState } from './shop-state';

export function Layout({ firstVisit, simulation }: { firstVisit: Visit; simulation: Simulation }) {
  const shop = useShopState(firstVisit);
  const { user, cart, notice } = shop;
  const query = useSearchParams()[0].get('q') ?? '';

  return (
    <>
      <header className="masthead">
        <Link className="brand" to="/">
          <img src="/icon.svg" alt="" width={28} height={28} />
          Sticker Shop
        </Link>
        <Form role="search" action="/">
          <input
            key={query}
            type="search"
            name="q"
            aria-label="Search stickers"
            placeholder="Try cat, piñata or 🦊"
            defaultValue={query}
            maxLength={200}
          />
          <button className="primary">Search</button>
        </Form>
        <nav aria-label="Account">
          <button onClick={() => shop.attempt(shop.setSignedIn(!user.member))}>
            {user.member ? 'Sign out' : 'Sign in'}
          </button>
          <Link className="button" to="/cart">
            Cart ({cart.lines.reduce((sum, line) => sum + line.quantity, 0)})
          </Link>
        </nav>
      </header>

      {/* A new key withdraws the tools, which cancels searches and approvals of the previous user. */}
      <div key={user.id}>
        <AgentBar shop={shop} simulation={simulation} />
        <ShopTools shop={shop} />
        <main>
          <Outlet context={shop} />
        </main>
      </div>

      <div role="alert">
        {notice && (
          <p className={notice.problem ? 'notice problem' : 'notice'}>
            {notice.text} <button onClick={shop.dismissNotice}>Dismiss</button>
          </p>
        )}
      </div>
      <footer>
        A demonstration of webmcp-hooks. Nothing is sold, and signing in needs no account. Names and tags are
        from <a href="https://emojibase.dev">Emojibase</a> (MIT), which builds on Unicode CLDR.
      </footer>
      <WebMcpInspector />
      <ScrollRestoration />
    </>
  );
}
