import Link from 'next/link';
import type { ReactNode } from 'react';
import { SiteTools } from '../components/site-tools';
import { readCartCount } from '../lib/cart';

export const metadata = { title: 'Print Shop', icons: 'data:,' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const cartCount = await readCartCount();
  return (
    <html lang="en">
      <body style={{ maxWidth: 640, margin: '2rem auto', padding: '0 1rem', fontFamily: 'system-ui' }}>
        <header>
          <Link href="/">Print Shop</Link> · {cartCount} in the cart
        </header>
        <main>{children}</main>
        <SiteTools cartCount={cartCount} />
      </body>
    </html>
  );
}
