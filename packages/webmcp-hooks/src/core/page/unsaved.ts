import { currentAddress, routeOf } from './address.js';
import { views } from './views.js';

/**
 * Whether something hidden is still a part of this page. Next.js keeps the pages that the person has left in a
 * hidden `<Activity>`, and their unsaved work must not trap the agent.
 */
export const belongsHere = (shownAt: string | undefined): boolean =>
  routeOf(shownAt) === routeOf(currentAddress());

/** The names of the parts and forms that hold unsaved work. */
export function unsavedParts(): string[] {
  const { shown, mounted } = views();
  const parts = [...shown, ...[...mounted].filter((part) => belongsHere(part.shownAt))];
  return [...new Set(parts.flatMap(({ name, status }) => (status?.dirty ? name : [])))];
}
