import { pageWide } from '../tool/page-wide.js';
import type { Person } from './person.js';

/**
 * For code outside the lazy half, which cannot start the watch on the person. It has started if any call has run.
 * `isFilling` is true while a draft goes into a form, as the events of that are not the person's.
 */
export const watching = () => pageWide<{ person?: Person; isFilling?: boolean }>('person', () => ({}));
