import { belongsHere } from './address.js';
import { views } from './views.js';

/** The names of the parts and forms that hold unsaved work. */
export function unsavedParts(): string[] {
  const { shown, mounted } = views();
  const parts = [...shown, ...[...mounted].filter((part) => belongsHere(part.shownAt))];
  return [...new Set(parts.flatMap(({ name, status }) => (status?.dirty ? name : [])))];
}
