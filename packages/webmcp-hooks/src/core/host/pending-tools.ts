// A module of its own, so that a page with `useArrival` and lazy tools does not load their registration early.
import { pageWide } from '../base/index.js';

/** One promise for each tool that is about to be registered. It resolves when there is no need to wait for it. */
export const pendingTools = () => pageWide('registering', () => new Set<Promise<void>>());
