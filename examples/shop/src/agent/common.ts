import { ToolError } from 'webmcp-hooks';
import { z } from 'zod';
import { ApiError } from '../api';
import type { ShopState } from '../shop-state';
import { contentsOf } from '../views';

// Zod would otherwise probe for `eval`, which the shop's Content-Security-Policy forbids.
z.config({ jitless: true });

export interface ToolsProps {
  shop: ShopState;
  enabled: boolean;
}

export const STICKER_ID = 'The id of a sticker, from search_catalog or get_current_view.';

/** The `basedOn` of each tool that sets or removes something. One version covers the whole cart, with its address. */
export function settledCart({ cart, pending }: ShopState) {
  // The version cannot show a change of the person's that is still on its way to the server.
  if (pending.length)
    throw new ToolError('The person is changing something. Try again in a moment.', { code: 'busy' });
  return contentsOf(cart);
}

/** What agents hear of the API's errors. Its words for people mostly serve them too. */
export function explainError(error: unknown): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  if (error.status === 401)
    return 'The visit has expired, and the cart went with it. Tell the person, and ask them to reload the page.';
  if (error.status === 404)
    return 'No sticker has that id, or it is for members only. Take an id from search_catalog.';
  return error.message;
}
