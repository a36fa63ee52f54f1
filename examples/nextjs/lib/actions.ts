'use server';

import { redirect } from 'next/navigation';
import { readCartCount, writeCartCount } from './cart';
import { findItem } from './catalog';

// Refusals are returned, because production builds replace the message of anything thrown.

export async function addToCart(id: string): Promise<{ refusal?: string }> {
  if (!findItem(id)) return { refusal: 'No item has that id. Take one from search_catalog.' };
  await writeCartCount((await readCartCount()) + 1);
  return {};
}

export async function checkout(approvedCount: number): Promise<{ refusal: string }> {
  const count = await readCartCount();
  if (!count) return { refusal: 'The cart is empty. Add an item first.' };
  if (count !== approvedCount)
    return { refusal: 'Nothing was ordered, because the cart has changed. Ask again.' };
  await writeCartCount(0);
  redirect('/thanks');
}
