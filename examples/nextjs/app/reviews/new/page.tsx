import { ReviewForm } from '../../../components/review-form';

export default function NewReview() {
  return (
    <>
      <h1>Review the shop</h1>
      <ReviewForm />
    </>
  );
}
