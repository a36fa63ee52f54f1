import { busy, pageWide, ToolError } from '../base/index.js';
import { hashOf, toJson } from '../json/index.js';
import { readPart, readParts, views } from '../page/index.js';
import { MAX_DATA, MAX_ERROR_LENGTH, reportFault } from './outcome.js';
import type { Work } from './work.js';

/** The version that each running write was based on. It stays until the page shows what that write did. */
export const versionsInUse = () =>
  pageWide('versions', () => new Map<Work, { version: unknown; until: number }>());

const notRun = (work: Work, reason: string) => busy(`"${work.name}" did not run, because ${reason}`);

function readSettledPart(work: Work, name: string): unknown {
  const statuses = [...views().shown].flatMap((part) => (part.name === name && part.status) || []);
  if (statuses.some(({ loading }) => loading))
    throw notRun(work, `"${name}" is not up to date on the page. Try again later.`);
  if (statuses.some(({ dirty }) => dirty))
    throw notRun(work, `"${name}" has unsaved changes. Ask the person to save or discard them first.`);
  const part = readPart(name);
  if (part === undefined)
    throw notRun(work, `the page does not show "${name}". Open the page that does, and read it first.`);
  return part;
}

/**
 * It shows only what the app shares anyway, which is the named part, or else the whole view. Some clients drop `data`,
 * so the message stands alone. It has the version only beside the data, since a bare one invites a blind overwrite.
 */
function outOfDate({ name, live }: Work, ifVersion: unknown, current: unknown, version: string) {
  const isNamed = typeof live.tool.basedOn === 'string';
  const shared = isNamed ? current : readParts((error) => reportFault(live.tool, error));
  const json = JSON.stringify(shared);
  const reason = ifVersion ? 'what it relies on has changed since that version' : 'it needs ifVersion';
  const say = (cure: string) =>
    `"${name}" did not run, because ${reason}. The person may have made a change, and you must keep it. ${cure} If the request may be done already, ask the person.`;
  const withData = say(
    `The page now has ${json}. Work your input out again from that, and send it with ifVersion "${version}".`,
  );
  const showsIt =
    withData.length <= MAX_ERROR_LENGTH && (json.includes(version) || json.includes(JSON.stringify(current)));
  const withoutData = say(
    'Read it again, work your input out from that, and send the version that you read as ifVersion.',
  );
  const data = { ...(json.length <= MAX_DATA && { [isNamed ? 'current' : 'view']: shared }), version };
  return new ToolError(showsIt ? withData : withoutData, { code: 'conflict', data });
}

/** Throws unless the agent has seen what the call would overwrite, as it is now. */
export function compareVersion(work: Work, value: unknown, ifVersion: unknown): void {
  const { basedOn } = work.live.tool;
  if (!basedOn) return;
  for (const [other, { version, until }] of versionsInUse()) {
    if (until <= performance.now()) versionsInUse().delete(other);
    else if (other !== work && version === ifVersion)
      throw notRun(
        work,
        `a call to "${other.name}" is still changing the same data. Read it again when that has finished.`,
      );
  }
  const current =
    typeof basedOn === 'string'
      ? readSettledPart(work, basedOn)
      : toJson(`What basedOn of the tool "${work.name}" returned`, basedOn(value));
  const version = hashOf(current);
  if (version !== ifVersion) throw outOfDate(work, ifVersion, current, version);
}
