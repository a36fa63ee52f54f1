import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useAvailableTools } from 'webmcp-hooks';
import { deferred, install } from '../helpers';

test.each([
  ['answers', (listing) => listing.resolve([{ name: 'old' }])],
  ['fails', (listing) => listing.reject(new Error('Too late'))],
])('a listing that %s after a newer one is ignored', async (_how, end) => {
  install();
  const listings = [];
  document.modelContext.getTools = () => (listings.push(deferred()), listings.at(-1).promise);
  const { result } = renderHook(() => useAvailableTools());
  document.modelContext.dispatchEvent(new Event('toolchange'));
  await vi.waitFor(() => expect(listings).toHaveLength(2));
  await act(async () => listings[1].resolve([{ name: 'new' }]));
  await act(async () => end(listings[0]));
  expect(result.current).toMatchObject({ tools: [{ name: 'new' }], error: null });
});
