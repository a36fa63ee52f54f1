// Stands for the reader's own code, which the samples in the docs import from './app'.
import type { ReactNode } from 'react';

export function search(
  query: string,
  options: { signal: AbortSignal; limit: number },
): Promise<{ id: string; title: string; price: number }[]>;
export function findProducts(
  request: {
    query: string;
    inStock?: boolean;
    sort?: 'price_asc' | 'price_desc';
    offset: number;
    limit: number;
  },
  signal: AbortSignal,
): Promise<{ items: { id: string; title: string; priceCents: number; url: string }[]; total: number }>;
export default function Tools(): ReactNode;
export function fetchPage(
  query: string,
  cursor: string | undefined,
  limit: number,
  signal: AbortSignal,
): Promise<{ items: { id: string; title: string }[]; nextCursor: string | null }>;
