import Link from 'next/link';
import type { ReactNode } from 'react';
import { ReviewTool } from '../components/review-tool';
import { SiteTools } from '../components/site-tools';
import { setSignedIn } from '../lib/actions';
import { readCartCount } from '../lib/cart';
import './styles.css';

export const metadata = { title: 'Print Shop', icons: 'data:,' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const cartCount = await readCartCount();
  return (
    <html lang="en">
      <body>
        <header>
          <Link href="/">Print Shop</Link> · <Link href="/reviews/new">Write a review</Link> · {cartCount} in
          the cart
          <form action={setSignedIn.bind(null, false)}>
            <button>Sign out</button>
          </form>
        </header>
        <main>
          <ReviewTool>{children}</ReviewTool>
        </main>
        <SiteTools cartCount={cartCount} />
      </body>
    </html>
  );
}
