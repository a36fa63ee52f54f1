import { pageWide } from '../tool/page-wide.js';

/** One call of `useAgentView`. */
export interface ViewPart {
  name: string;
  read(this: void): unknown;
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
