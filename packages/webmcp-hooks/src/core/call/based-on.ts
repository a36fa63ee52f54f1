import { ownError, ToolError } from '../tool/failure.js';
import type { Tool } from '../tool/options.js';
import { isThenable } from '../tool/thenable.js';
import type { Work } from './work.js';

const MAX_CURRENT = 10_000;

/** Takes the fields that the library has published off the input, so that the app never sees them. */
export function splitInput({ basedOn, guardsTyping }: Tool, sent: unknown) {
  const { ifVersion, discardTyping } = Object(sent) as { ifVersion?: unknown; discardTyping?: unknown };
  const isOurs = (key: string) =>
    (basedOn && key === 'ifVersion') || (guardsTyping && key === 'discardTyping');
  const fields = Object.entries(Object(sent) as object);
  const input = fields.some(([key]) => isOurs(key))
    ? Object.fromEntries(fields.filter(([key]) => !isOurs(key)))
    : sent;
  return { input, ifVersion, discardsTyping: guardsTyping && String(discardTyping) === 'true' };
}

/** Throws a `conflict` unless the agent has seen what the call would overwrite, as it is now. */
export function compareVersion({ name, live, versionOf }: Work, value: unknown, ifVersion: unknown): void {
  const { basedOn } = live.tool;
  if (!basedOn) return;
  const current = basedOn(value);
  // Every promise has the same JSON, so no change would ever show.
  if (isThenable(current))
    throw ownError(
      new TypeError(
        `basedOn of the tool "${name}" returned a promise. Return the data itself, as the page has it now.`,
      ),
    );
  const version = versionOf(current);
  if (version === ifVersion) return;

  const json = JSON.stringify(current ?? null, (_key, part: unknown) =>
    part instanceof Map || part instanceof Set ? [...part] : part,
  );
  const fits = json.length <= MAX_CURRENT;
  const message = [
    ifVersion
      ? `"${name}" did not run, because what it relies on has changed since that version.`
      : `"${name}" did not run, because it needs ifVersion. What it relies on may have changed since you read it.`,
    fits ? 'data.current is how it is now.' : 'Read it again, as it is too large to send here.',
    'The person may have made a change, and you must keep it. Work your input out again from how it is now, and send it with data.version as ifVersion.',
    'If the request may be done already, ask the person.',
  ].join(' ');
  throw new ToolError(message, {
    code: 'conflict',
    data: { current: fits ? JSON.parse(json) : undefined, version },
  });
}
