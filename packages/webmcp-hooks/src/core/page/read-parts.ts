import { toJson } from '../tool/to-json.js';
import { views } from './views.js';

/**
 * A copy of what the visible parts share, or of the one with this name. The parts that fail are left out, and
 * `onFault` hears of them.
 */
export function readParts(
  onFault: (error: unknown, name: string) => void,
  only?: string,
): Record<string, unknown> {
  const newestFirst = [...views().shown].sort((a, b) => b.order! - a.order!);
  const values = new Map<string, unknown>();
  const failed = new Set<string>();
  for (const { name, read } of newestFirst) {
    // After a failure, an older part of the same name would describe something that is no longer in front.
    if (name !== (only ?? name) || values.has(name) || failed.has(name)) continue;
    try {
      const value = read();
      if (value !== undefined) values.set(name, toJson(`The view "${name}"`, value));
    } catch (error) {
      failed.add(name);
      onFault(error, name);
    }
  }
  return Object.fromEntries([...values].reverse());
}
