import { pageWide } from '../tool/page-wide.js';

export interface AgentViewStatus {
  /** Whether this part's data is being fetched. An answer then waits for it, for up to 5 s. Default: `false`. */
  loading?: boolean | undefined;
  /** Whether this part holds work that the person has not saved. Agents then cannot navigate away. Default: `false`. */
  dirty?: boolean | undefined;
}

/** One call of `useAgentView`. */
export interface ViewPart {
  name: string;
  read(this: void): unknown;
  status?: AgentViewStatus | undefined;
  /** Grows with each part that mounts. A part keeps it while a fallback hides it. */
  order?: number;
}

/** The parts of the view that are on the screen at present. */
export const views = () => pageWide('views', () => ({ shown: new Set<ViewPart>(), lastOrder: 0 }));

export function setShown(part: ViewPart, isShown: boolean): void {
  const all = views();
  part.order ??= ++all.lastOrder;
  if (isShown) all.shown.add(part);
  else all.shown.delete(part);
}
