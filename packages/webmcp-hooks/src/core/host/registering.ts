// A module of its own, so that a page with `useArrival` and lazy tools does not load their registration early.
import { pageWide } from '../tool/page-wide.js';

/** How long a tool that waits for its name can delay an arrival. The name may never come free. */
export const MAX_NAME_WAIT_MS = 2000;

/** One promise for each tool that is about to be registered. It resolves when there is no need to wait for it. */
export const registering = () => pageWide('registering', () => new Set<Promise<void>>());
