'use client';

import { use, useActionState } from 'react';
import { usePlainForm } from 'webmcp-hooks';
import { createReview } from '../lib/actions';
import { ReviewAgent } from './review-tool';

export function ReviewForm() {
  const { ref, save } = usePlainForm(use(ReviewAgent), {
    save: createReview,
    isSaved: (state) => !state.error,
  });
  const [state, action, isPending] = useActionState(save, {});
  return (
    <form ref={ref} action={action}>
      <label>
        Stars <input name="stars" type="number" min={1} max={5} required readOnly={isPending} />
      </label>
      <label>
        Review <input name="text" readOnly={isPending} />
      </label>
      <button>Send</button>
      <button type="reset">Discard</button>
      <p role="alert">{state.error}</p>
    </form>
  );
}
