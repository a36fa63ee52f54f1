import { pageWide } from '../tool/page-wide.js';

export interface AgentViewStatus {
  /** Whether this part's data is being fetched. An answer then waits for it, for up to 5 s. Default: `false`. */
  loading?: boolean | undefined;
  /** Whether this part holds work that the person has not saved. Agents then cannot navigate away. Default: `false`. */
  dirty?: boolean | undefined;
}

/** One call of `useAgentView`. */
export interface SharedPart {
  name: string;
  read(this: void): unknown;
  status?: AgentViewStatus | undefined;
  /** Grows with each part that mounts. A part keeps it while a fallback hides it. */
  order?: number;
  /** When its present spell of loading began. */
  loadingSince?: number | undefined;
  /** The page's address when the part was last known to show. */
  shownAt?: string;
}

/** What the adapter of a router adds to the view, and to every write. */
export interface PageRouter {
  status(): { loading: string[]; failed: string[] };
  /** Call it before a handler starts. Call its result after that, to learn whether a page that it opened shows in time. */
  watch(owner: object | undefined): () => Promise<boolean>;
}

/** The parts of the view that are on the screen, and all that are mounted, which includes the hidden ones. */
export const views = () =>
  pageWide('views', () => ({
    shown: new Set<SharedPart>(),
    mounted: new Set<SharedPart>(),
    lastOrder: 0,
    routers: new Set<PageRouter>(),
  }));

/** Several hooks may speak for one router. */
export const theRouter = (): PageRouter | undefined => [...views().routers][0];

export function setShown(part: SharedPart, isShown: boolean): void {
  const all = views();
  part.order ??= ++all.lastOrder;
  if (!isShown) return void all.shown.delete(part);
  all.shown.add(part);
  part.shownAt = location.href;
}

/** Returns the function to call when the part unmounts. */
export function mountPart(part: SharedPart): () => void {
  const { mounted } = views();
  part.shownAt = location.href;
  mounted.add(part);
  return () => void mounted.delete(part);
}
