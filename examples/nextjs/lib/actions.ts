'use server';

import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { readCartCount, writeCartCount } from './cart';
import { findItem } from './catalog';
import { isSignedIn, readReviews, writeReviews } from './reviews';

// Refusals are returned, because production builds replace the message of anything thrown.

export async function addToCart(id: string): Promise<{ refusal?: string }> {
  if (!findItem(id)) return { refusal: 'No item has that id. Take one from search_catalog.' };
  await writeCartCount((await readCartCount()) + 1);
  return {};
}

export async function checkout(approvedCount: number): Promise<{ refusal: string }> {
  if (!(await isSignedIn())) redirect('/login');
  const count = await readCartCount();
  if (!count) return { refusal: 'The cart is empty. Add an item first.' };
  if (count !== approvedCount)
    return { refusal: 'Nothing was ordered, because the cart has changed. Ask again.' };
  await writeCartCount(0);
  redirect('/thanks');
}

export async function createReview(_state: { error?: string }, data: FormData): Promise<{ error?: string }> {
  if (!(await isSignedIn())) redirect('/login');
  const [stars, text] = [Number(data.get('stars')), (data.get('text') as string).trim()];
  if (text.length < 5 || text.length > 100) return { error: 'Write 5 to 100 characters.' };
  await writeReviews([...(await readReviews()), { stars, text }]);
  redirect('/reviews');
}

export async function setSignedIn(signedIn: boolean): Promise<void> {
  if (signedIn) (await cookies()).delete('signed-out');
  else (await cookies()).set('signed-out', 'yes');
  redirect('/');
}
