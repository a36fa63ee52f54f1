import { cookies } from 'next/headers';

export interface Review {
  stars: number;
  text: string;
}

/** A cookie stands in for the database, and another for the session. A visitor starts signed in. */
export async function readReviews(): Promise<Review[]> {
  return JSON.parse((await cookies()).get('reviews')?.value ?? '[]') as Review[];
}

export async function writeReviews(reviews: Review[]): Promise<void> {
  (await cookies()).set('reviews', JSON.stringify(reviews.slice(-3)), { httpOnly: true, sameSite: 'lax' });
}

export const isSignedIn = async () => !(await cookies()).has('signed-out');
