import { cookies } from 'next/headers';

/** The cart is only a count of items, kept in a cookie. */
export async function readCartCount(): Promise<number> {
  return Number((await cookies()).get('cart')?.value) || 0;
}

export async function writeCartCount(count: number): Promise<void> {
  (await cookies()).set('cart', String(count), { httpOnly: true, sameSite: 'lax' });
}
