import { busy } from '../base/index.js';
import { readsDifferently, sameJson } from '../json/index.js';
import { movesWhileAsking, notApproved, pageChanged } from '../page/index.js';
import { isSuspended, whenShown } from '../render/component.js';
import { checkInput } from '../schema/check.js';
import type { LiveTool } from '../tool/index.js';
import { guard, type Attempt, type Obstacle } from './guard.js';
import { joinQueue, queue } from './queue.js';
import { splitInput } from './request.js';
import type { Stage } from './stages.js';
import { allWorks, type Work } from './work.js';

const MAX_WAITING = 100;

type Reading = NonNullable<Work['approved']>;

const sameSchema = (a: LiveTool, b: LiveTool) =>
  sameJson(a.descriptor.addedFields, b.descriptor.addedFields) &&
  sameJson(a.descriptor.inputSchema, b.descriptor.inputSchema);

function refuseIfCrowded(work: Work) {
  const isAsking = (other: Work) => other !== work && ['asking', 'typing'].includes(other.stage);
  const asking = [...allWorks()].filter(isAsking);
  if (asking.length + Math.max(queue().length - 1, 0) < MAX_WAITING) return;
  throw busy(`${MAX_WAITING} calls are already waiting. Try again when they have answered.`);
}

/** Takes a spot in the queue, if the work needs one and has none. A person may take minutes, so approval comes first. */
function takeSpot(work: Work) {
  const { steps, confirm, result, serial = work.isWrite || !!result } = work.live.tool;
  if (!serial || steps?.draft || (confirm && !work.approved)) return work.spot?.leave();
  if (queue().includes(work.spot!)) return;
  if (queue().length) refuseIfCrowded(work);
  work.spot = joinQueue(work.name);
}

/** Whether a new schema makes the input mean something else than what the person approved. */
async function meansOther(approved: Reading, now: Reading, input: unknown) {
  const again = await checkInput(approved.live, input);
  return readsDifferently(approved.value, again.value, now.value);
}

function waitForTurn({ live, spot }: Work): Obstacle | undefined {
  if (isSuspended(live)) return ['queued', whenShown(live)];
  return queue().indexOf(spot!) > 0 ? ['queued', spot!.turn] : undefined;
}

function ask(work: Work, reading: Reading): Obstacle | undefined {
  const { name, signal, live } = work;
  const { confirm } = live.tool;
  if (!confirm || work.approved) return undefined;
  refuseIfCrowded(work);
  const asking = Promise.resolve(confirm(reading.value, { signal, name })).then((answer: unknown) => {
    if (answer === true) return void (work.approved = reading);
    throw notApproved(name);
  });
  const stopIf = (hasMoved: boolean) => hasMoved && work.stop(pageChanged(name));
  if (work.isWrite) void movesWhileAsking(work.call.href, asking, signal).then(stopIf);
  return ['asking', asking];
}

/**
 * Checks the input, asks the person and waits for the work's turn. Anything can change during a wait, the tool
 * included. So after each wait it begins again, and calls `start` only after a pass with nothing to wait for.
 */
export async function admit<T>(work: Work, start: (attempt: Attempt) => Promise<T>): Promise<T> {
  const { live, call } = work;
  // The person has agreed to lose the text that is there now, and not what they type while this call waits.
  if (splitInput(live, call.input).discardsTyping) work.person.discardTyping();
  for (let after: Stage | undefined; ;) {
    work.throwIfStopped();
    // Before the check, so that a slow check cannot reorder writes.
    takeSpot(work);
    work.enter('checking');
    const asChecked = { ...live };
    const { input, ifVersion } = splitInput(asChecked, call.input);
    const checked = checkInput(asChecked, input);
    const now = { live: asChecked, value: ('then' in checked ? await work.wait(checked) : checked).value };
    const { approved } = work;
    const hasNewSchema = approved && !sameSchema(asChecked, approved.live);
    if (hasNewSchema && (await work.wait(meansOther(approved, now, input)))) work.approved = undefined;
    if (!sameSchema(live, asChecked)) continue;

    takeSpot(work);
    const attempt = { work, value: (work.approved ?? now).value, ifVersion, after };
    // The guard runs both before the person is asked and after that, so the handler runs only on what they approved.
    const obstacle = waitForTurn(work) ?? guard(attempt) ?? ask(work, now);
    if (!obstacle) return start(attempt);
    work.enter((after = obstacle[0]));
    await work.wait(obstacle[1]);
  }
}
