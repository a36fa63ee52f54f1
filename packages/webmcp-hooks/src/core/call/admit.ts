import { ToolError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { pageWork } from '../tool/page-work.js';
import { readsDifferently } from '../tool/reads-differently.js';
import { sameJson } from '../tool/same-json.js';
import { compareVersion, splitInput } from './based-on.js';
import { checkInput } from './check-input.js';
import { isSuspended, whenShown } from './component.js';
import { joinQueue, queue } from './queue.js';
import { allWorks, type Work } from './work.js';

const MAX_WAITING = 100;

/** The value that a tool made of the input, and the tool as it was then. */
interface Reading {
  live: LiveTool;
  value: unknown;
}

const sameSchema = (a: LiveTool, b: LiveTool) =>
  sameJson(a.descriptor.addedFields, b.descriptor.addedFields) &&
  sameJson(a.descriptor.inputSchema, b.descriptor.inputSchema);

function refuseIfCrowded(work: Work) {
  const asking = allWorks().filter((other) => other !== work && other.stage === 'asking');
  if (asking.length + Math.max(queue().length - 1, 0) < MAX_WAITING) return;
  throw new ToolError(`${MAX_WAITING} calls are already waiting. Try again when they have answered.`, {
    code: 'busy',
  });
}

/** Takes a spot in the queue, if the work needs one and has none. A person may take minutes, so approval comes first. */
function takeSpot(work: Work) {
  const { confirm, result, serial = work.isWrite || !!result } = work.live.tool;
  if (!serial || work.isForm || (confirm && !work.isApproved)) return work.spot?.leave();
  if (queue().includes(work.spot!)) return;
  if (queue().length) refuseIfCrowded(work);
  work.spot = joinQueue(work.name);
}

/** Whether a new schema makes the input mean something else than what the person approved. */
async function meansOther(approved: Reading, now: Reading, input: unknown) {
  const again = await checkInput(approved.live, input);
  return readsDifferently(approved.value, again.value, now.value);
}

/**
 * Checks the input, asks the person and waits for the work's turn. Then it calls `start` with the value for
 * the handler. Anything can change during a wait, the tool included. So after each wait it begins again, and
 * `start` runs only after a pass in which there was nothing to wait for.
 */
export async function admit<T>(work: Work, start: (value: unknown) => Promise<T>): Promise<T> {
  const { live, name, signal } = work;
  let approved: Reading | undefined;
  // The person has agreed to lose the text that is there now, and not what they type while this call waits.
  if (splitInput(live.tool, work.input).discardsTyping) pageWork().person?.discardTyping();
  for (;;) {
    work.throwIfStopped();
    // Before the check, so that a slow check cannot reorder writes.
    takeSpot(work);
    work.enter('checking');
    const asChecked = { ...live };
    const { input, ifVersion } = splitInput(asChecked.tool, work.input);
    const checked = checkInput(asChecked, input);
    const now = { live: asChecked, value: ('then' in checked ? await work.wait(checked) : checked).value };
    if (
      approved &&
      !sameSchema(asChecked, approved.live) &&
      (await work.wait(meansOther(approved, now, input)))
    ) {
      approved = undefined;
      work.isApproved = false;
    }
    if (!sameSchema(live, asChecked)) continue;

    takeSpot(work);
    if (isSuspended(live) || queue().indexOf(work.spot!) > 0) {
      work.enter('queued');
      await work.wait(isSuspended(live) ? whenShown(live) : work.spot!.turn);
      continue;
    }

    work.throwIfOutdated();
    const { value } = approved ?? now;
    // Both before the person is asked and before the handler starts, so it runs only on what they approved.
    compareVersion(work, value, ifVersion);
    const { confirm } = live.tool;
    if (!confirm || approved) return start(value);

    refuseIfCrowded(work);
    work.enter('asking');
    const typing = pageWork().person?.typing.current();
    if (typing) {
      await work.wait(typing);
      continue;
    }
    const answer: unknown = await work.wait(confirm(value, { signal, name }));
    if (answer !== true) {
      const message = `The person did not approve "${name}", so it did not run. Ask them before trying again.`;
      throw new ToolError(message, { code: 'declined' });
    }
    approved = now;
    work.isApproved = true;
  }
}
