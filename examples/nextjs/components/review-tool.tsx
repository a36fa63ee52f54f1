'use client';

import { useRouter } from 'next/navigation';
import { createContext, type ReactNode } from 'react';
import { useFormTool, type FormTool } from 'webmcp-hooks';

export const ReviewAgent = createContext<FormTool | undefined>(undefined);

/** Put this around `{children}` in the layout. */
export function ReviewTool({ children }: { children: ReactNode }) {
  const router = useRouter();
  const agent = useFormTool({
    name: 'draft_review',
    description: 'Fills in a review, which the person checks and sends.',
    inputSchema: {
      type: 'object',
      properties: { stars: { type: 'integer', minimum: 1, maximum: 5 }, text: { type: 'string' } },
    },
    leavesPage: true,
    fill: () => router.push('/reviews/new'),
  });
  return <ReviewAgent value={agent}>{children}</ReviewAgent>;
}
