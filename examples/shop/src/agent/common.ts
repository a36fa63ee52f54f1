import { z } from 'zod';
import { ApiError } from '../api';
import type { ShopState } from '../shop-state';

// Zod would otherwise probe for `eval`, which the shop's Content-Security-Policy forbids.
z.config({ jitless: true });

export interface ToolsProps {
  shop: ShopState;
  enabled: boolean;
}

export const STICKER_ID = 'The id of a sticker, from search_catalog or get_current_view.';

/** What agents hear of the API's errors. Its words for people mostly serve them too. */
export function explainError(error: unknown): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  if (error.status === 401)
    return 'The visit has expired, and the cart went with it. A new one is beginning. Tell the person, and try again.';
  if (error.status === 404)
    return 'No sticker has that id, or it is for members only. Take an id from search_catalog.';
  return error.message;
}
