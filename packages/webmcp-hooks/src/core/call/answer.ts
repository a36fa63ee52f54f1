// The path of a call. It starts a work, or its ticket names one, or the ledger refuses it. It then waits for that
// work, but for no longer than an agent waits.
import { isFailure, PATIENCE_MS, waitFor, type Failure } from '../base/index.js';
import { failureFor } from '../host/quirks.js';
import { entriesOf, goPast, mayCollect, writesInTheWay } from '../ledger/earlier.js';
import { isWithdrawn, noteEnd, openEntry, setUnheard, type Asked, type Entry } from '../ledger/entries.js';
import { earlierCall, pending, unexplained, waitedTooLong } from '../ledger/replies.js';
import { isSuspended, whenShown } from '../render/component.js';
import { checkLimits } from '../schema/limits.js';
import { pageCalls, takesTickets, type Told } from '../tool/index.js';
import { announceWork, notify, toFailureValue, type Outcome } from '../work/outcome.js';
import { perform } from '../work/perform.js';
import { splitInput, type Call } from '../work/request.js';
import { carriesTicket, Work } from '../work/work.js';

/** What a call is told, and the id under which observers know its work. `telling` rejects with a failure. */
interface Reply {
  id: number;
  telling: Promise<unknown>;
}

const announceAnswer = (told: Told) =>
  pageCalls().answerListeners.forEach((listener) => notify(listener, told));

export async function answer(call: Call): Promise<unknown> {
  const { live, signal, host } = call;
  const { id, telling } = reply(call);
  const told = await telling.catch((error: unknown) => {
    // The browser hides the message of a rejection, and with it a ticket.
    if (!signal?.aborted && isFailure(error) && (live.tool.errors !== 'throw' || carriesTicket(error)))
      return failureFor(host, toFailureValue(error, live.tool));
    const reason: unknown = signal?.aborted ? signal.reason : error;
    announceAnswer({ id, answer: reason, isRejection: true });
    throw reason;
  });
  announceAnswer({ id, answer: told });
  return told;
}

function reply(call: Call): Reply {
  const { live, signal } = call;
  // Such a call hears nothing, so it must not use a ticket up.
  if (signal?.aborted) return refuse(call, signal.reason);
  const { input, ifVersion, ticket } = splitInput(live, call.input);
  let asked: Asked;
  try {
    asked = { call, sent: checkLimits(input), ifVersion, ticket };
  } catch (refusal) {
    return refuse(call, refusal);
  }

  const isWaiting = ticket?.kind === 'wait';
  const awaited = isWaiting ? entriesOf(call).find(({ id }) => id === ticket.id) : undefined;
  if (awaited?.request) return { id: awaited.request.workId, telling: collect(awaited, asked) };
  const inTheWay = writesInTheWay(asked);
  if (isWaiting || !goPast(inTheWay, asked)) return refuse(call, earlierCall(asked, inTheWay, awaited));

  const work = new Work(call);
  return { id: work.id, telling: start(work, asked) };
}

/** Observers hear of a refusal as of a work that ends at once. */
function refuse({ live, input, signal }: Call, error: unknown): Reply {
  const id = ++pageCalls().lastId;
  const announceEnd = announceWork(id, live.tool.name, input);
  const outcome = signal?.aborted ? 'cancelled' : (error as Failure).code;
  announceEnd({ outcome, error, ...(signal?.aborted && { ran: false }) });
  return { id, telling: Promise.reject(error) };
}

async function start(work: Work, asked: Asked): Promise<unknown> {
  const entry = openEntry(work, asked);
  const waiting = waitForOutcome(entry, asked.call, true);
  void work.run(perform, (outcome) => noteEnd(entry, outcome));
  return tell(entry, await waiting, asked.call);
}

/** Answers a ticket to wait. It never starts anything. */
async function collect(entry: Entry, asked: Asked): Promise<unknown> {
  const { live } = asked.call;
  const isOwn = mayCollect(entry, asked);
  // A call that comes during a Suspense fallback may be another user's. That is known once the page shows.
  const shown = isSuspended(live) ? whenShown(live) : undefined;
  const outcome = await waitForOutcome(entry, asked.call, isOwn, shown);
  if (!isOwn || (shown && isWithdrawn(entry)) || outcome?.outcome === 'cancelled')
    throw earlierCall(asked, writesInTheWay(asked), entry);
  if (outcome) {
    entry.isCollected = true;
    setUnheard(entry, false);
  }
  return tell(entry, outcome, asked.call);
}

/** Gives no outcome if the work outlasts the agent's patience. Only a call whose own work this is can stop it. */
async function waitForOutcome(entry: Entry, call: Call, isOwn: boolean, shown?: Promise<unknown>) {
  const { work, outcome } = entry;
  const { live, signal, waitedMs } = call;
  const patienceMs = Math.min(live.tool.steps?.draft?.pendingMs ?? PATIENCE_MS, PATIENCE_MS);
  const ending = Promise.all([work?.ended ?? outcome, shown]);

  const left = new AbortController();
  function onCancel() {
    left.abort();
    work?.waiters.delete(call);
    if (!isOwn || !entry.work) return;
    // Nothing is owed for a call that was cancelled before anything had begun.
    if (entry.work.hasBegun) setUnheard(entry, true);
    if (!entry.work.waiters.size) entry.work.cancel(signal!.reason);
  }
  work?.waiters.add(call);
  signal?.addEventListener('abort', onCancel);
  const hasEnded = await waitFor(ending, { ms: patienceMs - waitedMs, signal: left.signal });
  signal?.removeEventListener('abort', onCancel);
  work?.waiters.delete(call);
  if (signal?.aborted) throw signal.reason;
  if (hasEnded) return (await ending)[0];
  if (!isOwn || shown) return undefined;

  // Work that has only stood in the queue is dropped, unless the person has approved it or an agent has its ticket.
  if (work!.stage === 'queued' && !work!.approved && !entry.isUnheard)
    work!.stop(waitedTooLong(work!, patienceMs));
  else if (!takesTickets(live.tool)) work!.refuse('timeout', `did not answer within ${patienceMs} ms`);
  return work!.signal.aborted || entry.end ? work!.ended : undefined;
}

function tell(entry: Entry, outcome: Outcome | undefined, call: Call): unknown {
  if (!outcome) {
    setUnheard(entry, true);
    throw pending(entry);
  }
  entry.isAnswered = true;
  // Some clients show a model the text and the stack of a rejection, so a call does not reject by default.
  if (outcome.outcome === 'exception' && call.live.tool.errors !== 'throw') throw unexplained(entry);
  if (outcome.outcome !== 'success') throw outcome.error;
  // Chromium puts "Operation succeeded" in place of an empty string, but sends its wrapper object as JSON.
  return outcome.result === '' ? Object('') : outcome.result;
}
