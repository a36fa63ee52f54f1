import { ViewPart } from 'webmcp-hooks/next';
import { readReviews } from '../../lib/reviews';

export default async function Reviews() {
  const reviews = await readReviews();
  return (
    <>
      <ViewPart name="reviews" value={reviews.map(({ stars, text }) => ({ stars, text }))} />
      <h1>Your reviews</h1>
      {reviews.map(({ stars, text }, index) => (
        <p key={index}>{`${stars} of 5: ${text}`}</p>
      ))}
    </>
  );
}
