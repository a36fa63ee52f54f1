import { readParts } from '../page/read-parts.js';
import { views } from '../page/views.js';
import { ownError, ToolError } from '../tool/failure.js';
import { hashOf } from '../tool/hash.js';
import { pageWide } from '../tool/page-wide.js';
import { isThenable } from '../tool/thenable.js';
import type { Work } from './work.js';

const MAX_DATA = 10_000;

/** The version that each running write was based on. It stays until the page shows what that write did. */
export const versionsInUse = () =>
  pageWide('versions', () => new Map<Work, { version: unknown; until: number }>());

const busy = (work: Work, reason: string) =>
  new ToolError(`"${work.name}" did not run, because ${reason}`, { code: 'busy' });

function readPart(work: Work, name: string): unknown {
  const statuses = [...views().shown].flatMap((part) => (part.name === name && part.status) || []);
  if (statuses.some(({ loading }) => loading))
    throw busy(work, `"${name}" is not up to date on the page. Try again later.`);
  if (statuses.some(({ dirty }) => dirty))
    throw busy(work, `"${name}" has unsaved changes. Ask the person to save or discard them first.`);
  const part = readParts((error) => {
    throw error;
  }, name)[name];
  if (part === undefined)
    throw busy(work, `the page does not show "${name}". Open the page that does, and read it first.`);
  return part;
}

function readRecord(work: Work, record: unknown): unknown {
  // Every promise has the same JSON, so no change would ever show.
  if (!isThenable(record)) return record;
  const message = `basedOn of the tool "${work.name}" returned a promise. Return the data itself, as the page has it now.`;
  throw ownError(new TypeError(message));
}

/** It shows only what the app shares anyway, which is the named part, or else the whole view. */
function conflict(
  { name }: Work,
  ifVersion: unknown,
  version: string,
  shared: { current: unknown } | { view: unknown },
) {
  const [key] = Object.keys(shared);
  const fits = JSON.stringify(Object.values(shared)[0]).length <= MAX_DATA;
  const message = [
    ifVersion
      ? `"${name}" did not run, because what it relies on has changed since that version.`
      : `"${name}" did not run, because it needs ifVersion. What it relies on may have changed since you read it.`,
    fits ? `data.${key} is how it is now.` : 'Read it again, as it is too large to send here.',
    'The person may have made a change, and you must keep it. Work your input out again from how it is now, and send it with data.version as ifVersion.',
    'If the request may be done already, ask the person.',
  ].join(' ');
  return new ToolError(message, { code: 'conflict', data: { ...(fits && shared), version } });
}

/** Throws unless the agent has seen what the call would overwrite, as it is now. */
export function compareVersion(work: Work, value: unknown, ifVersion: unknown): void {
  const { basedOn } = work.live.tool;
  if (!basedOn) return;
  for (const [other, { version, until }] of versionsInUse()) {
    if (until <= performance.now()) versionsInUse().delete(other);
    else if (other !== work && version === ifVersion)
      throw busy(
        work,
        `a call to "${other.name}" is still changing the same data. Read it again when that has finished.`,
      );
  }
  const isNamed = typeof basedOn === 'string';
  const current = isNamed ? readPart(work, basedOn) : readRecord(work, basedOn(value));
  const version = hashOf(current);
  if (version === ifVersion) return;
  throw conflict(
    work,
    ifVersion,
    version,
    isNamed ? { current } : { view: readParts((error) => console.error(error)) },
  );
}
