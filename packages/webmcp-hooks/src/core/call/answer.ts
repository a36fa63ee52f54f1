// A call waits for a work, but for no longer than an agent waits. Joining a work and hearing its outcome
// late are written here, once, for handlers, approvals and forms.
import { PATIENCE_MS, startDeadline } from '../tool/deadline.js';
import { isFailure } from '../tool/failure.js';
import { sameJson } from '../tool/same-json.js';
import { isSuspended, whenShown } from './component.js';
import { checkLimits } from './limits.js';
import { perform } from './perform.js';
import { alreadyAsking, onlyTheFact, outdated, pending, toFailureValue, waitedTooLong } from './replies.js';
import { allWorks, Work, type Call } from './work.js';

/** The work that earlier calls with this name and input have left, oldest first. */
function earlierWorks({ live, input }: Call, sent: string): Work[] {
  return allWorks().filter(
    (work) =>
      work.name === live.tool.name &&
      // Another tool of this name may be in a hidden `<Activity>`, with a draft that the person cannot see.
      (work.live === live || work.isWithdrawn) &&
      work.isCurrent &&
      (work.sent === sent || (work.sent.length === sent.length && sameJson(input, JSON.parse(work.sent)))),
  );
}

/** Two parallel calls mean two actions, but never two drafts. */
const isJoinable = (work: Work) => !work.calls || (work.isForm && !work.outcome);

/** The work for a call to wait for. A new one comes with its steps, and has not started. */
function findWork(call: Call): [Work, steps?: () => unknown] {
  let sent: string;
  try {
    sent = checkLimits(call.input);
  } catch (refusal) {
    return [new Work(call), () => Promise.reject(refusal)];
  }
  const earlier = earlierWorks(call, sent);
  const joinable = earlier.find(isJoinable);
  if (joinable) return [joinable];

  const work = new Work(call);
  if (earlier.some((other) => other.live.tool.confirm && !other.isApproved && !other.hasStarted))
    return [work, () => Promise.reject(alreadyAsking(work.name))];
  work.sent = sent;
  return [work, () => perform(work)];
}

/** Resolves when the work has ended and may be told, or when the call can wait no longer. Gives whether it was the former. */
function waitFor(work: Work, { live, signal, waitedMs }: Call, cameWhileHidden: boolean): Promise<boolean> {
  const patienceMs = live.tool.patienceMs ?? PATIENCE_MS;
  return new Promise((resolve) => {
    function leave(isTold: boolean) {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onCancel);
      resolve(isTold);
    }
    function onCancel() {
      // The person may be at work on a draft.
      if (work.outcome || work.calls > 1 || (work.isForm && work.hasStarted)) leave(false);
      else work.cancel(signal!.reason);
    }
    function onImpatience() {
      if (work.stage === 'queued' && !work.isApproved && !work.isPromised)
        work.stop(waitedTooLong(work, patienceMs));
      else leave(false);
    }
    const timer = startDeadline(onImpatience, patienceMs - waitedMs);
    signal?.addEventListener('abort', onCancel);
    if (signal?.aborted) onCancel();

    // A call that came during a Suspense fallback may be another user's. That is known once the page shows.
    void Promise.all([work.ended, cameWhileHidden && whenShown(live)]).then(() => leave(true));
  });
}

/** Resolves with the result that a call gets, or rejects with its failure. */
async function reply(call: Call): Promise<unknown> {
  const [work, steps] = findWork(call);
  const isLate = !steps;
  const cameAfterWithdrawal = isLate && work.isWithdrawn;
  const cameWhileHidden = isLate && isSuspended(call.live);
  const hadEnded = !!work.outcome;

  work.calls++;
  const waiting = waitFor(work, call, cameWhileHidden);
  if (steps) void work.run(steps);
  const isTold = await waiting;
  work.calls--;

  if (!isTold) {
    work.isPromised = true;
    if (work.outcome && !hadEnded && !work.calls) work.keepOutcome();
    throw pending(work);
  }
  work.forget();
  const { outcome, result, error } = work.outcome!;
  if (cameAfterWithdrawal || (cameWhileHidden && work.isWithdrawn && work.ran)) throw onlyTheFact(work);
  if ((hadEnded || cameWhileHidden) && work.isStale) throw outdated(work);
  if (outcome !== 'success') throw error;
  return result;
}

/** Answers one call: with its result, with a failure that the agent can read, or by rejecting. */
export async function answer(call: Call): Promise<unknown> {
  const { live, signal } = call;
  try {
    return await reply(call);
  } catch (error) {
    if (signal?.aborted) throw signal.reason;
    if (!isFailure(error) || live.tool.errors === 'throw') throw error;
    return toFailureValue(error);
  }
}
