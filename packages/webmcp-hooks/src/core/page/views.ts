import { pageWide } from '../base/index.js';

export interface AgentViewStatus {
  /** Whether this part's data is being fetched. An answer then waits for it, for up to 5 s. Default: `false`. */
  loading?: boolean | undefined;
  /** Whether this part holds work that the person has not saved. Agents then cannot navigate away. Default: `false`. */
  dirty?: boolean | undefined;
}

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

export interface Sign {
  place: string;
}

/** The places that the page shows at present, and who waits for one. */
export const places = () =>
  pageWide('places', () => ({ shown: new Set<Sign>(), listeners: new Set<() => void>() }));
