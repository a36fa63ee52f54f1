// The path of a call. It finds the work that it means, or starts one. It waits for that, but for no longer than an
// agent waits. Then it is told what the ledger allows.
import { failureFor } from '../host/mcp-b.js';
import { PATIENCE_MS, startDeadline } from '../tool/deadline.js';
import { isFailure } from '../tool/failure.js';
import { rejectsExceptions, splitInput, type Call } from './call.js';
import { isSuspended, whenShown } from './component.js';
import { meaningOf, noteRefusal } from './earlier.js';
import { announceAnswer, type Outcome } from './events.js';
import { toFailureValue } from './failure-value.js';
import { forget, isPrivate, noteLeft, openEntry, type Entry } from './ledger.js';
import { checkLimits } from './limits.js';
import { perform } from './perform.js';
import { alreadyAsking, earlierCall, pending, unexplained, waitedTooLong } from './replies.js';
import type { Work } from './work.js';

/** What a call waits for, and on which terms. */
interface Wait {
  entry: Entry;
  sent: string;
  /** Whether the outcome is this call's own. Any other call hears it as `earlier_call`, and cannot cancel the work. */
  isOwner: boolean;
  /** Only a new work has it. */
  start?: () => void;
}

function decide(call: Call): Wait {
  function begin(sent: string, steps: (work: Work) => unknown): Wait {
    const [entry, start] = openEntry(call, sent, steps);
    return { entry, sent, isOwner: true, start };
  }
  // A refusal is a work too, so that observers hear of it. No later call has its input.
  const refuse = (failure: unknown) => begin('', () => Promise.reject(failure));

  let sent: string;
  try {
    sent = checkLimits(splitInput(call.live, call.input).input);
  } catch (refusal) {
    return refuse(refusal);
  }
  const meaning = meaningOf(call, sent);
  if (meaning.is === 'new') return begin(sent, perform);
  if (meaning.is === 'same') return { entry: meaning.entry, sent, isOwner: meaning.isPlain };
  if (meaning.is === 'asked twice') return refuse(alreadyAsking(call.live.tool.name));
  const failure = earlierCall(meaning.entries, call);
  noteRefusal(call, sent, meaning.entries);
  return refuse(failure);
}

/** Resolves when the work has ended and may be told, or when the call leaves without that. */
function waitFor(
  { entry, isOwner, start }: Wait,
  call: Call,
): Promise<{ outcome?: Outcome } | 'cancelled' | 'pending'> {
  const { live, signal, waitedMs } = call;
  const patienceMs = Math.min(live.tool.patienceMs ?? PATIENCE_MS, PATIENCE_MS);
  // A call that came during a Suspense fallback may be another user's. That is known once the page shows.
  const shown = !start && isSuspended(live) && whenShown(live);
  return new Promise((resolve) => {
    function leave(how: { outcome?: Outcome } | 'cancelled' | 'pending') {
      if (!entry.callers.delete(call)) return;
      clearTimeout(timer);
      signal?.removeEventListener('abort', onCancel);
      if (typeof how === 'string') noteLeft(entry, how);
      else forget(entry);
      resolve(how);
    }
    function hear(outcome: Outcome | undefined) {
      if (shown) void shown.then(() => leave({ outcome: isPrivate(entry) ? undefined : outcome }));
      else leave({ outcome });
    }
    function onCancel() {
      leave('cancelled');
      if (isOwner && !entry.callers.size) entry.work?.cancel(signal!.reason);
    }
    function onImpatience() {
      const { work, isUnheard } = entry;
      // Work that has only stood in the queue is dropped, unless the person has approved it or an agent waits for it.
      if (work?.stage === 'queued' && !work.approved && !isUnheard)
        work.stop(waitedTooLong(work, patienceMs));
      else leave('pending');
    }

    const timer = startDeadline(onImpatience, patienceMs - waitedMs);
    entry.callers.set(call, hear);
    signal?.addEventListener('abort', onCancel);
    if (signal?.aborted) onCancel();
    if (entry.end) hear(entry.outcome);
    start?.();
  });
}

/** Resolves with the result that a call gets, or rejects with its failure. */
async function reply(call: Call, wait: Wait): Promise<unknown> {
  const { entry, sent, isOwner } = wait;
  const end = await waitFor(wait, call);
  if (end === 'cancelled') throw call.signal!.reason;
  if (end === 'pending') throw pending(entry, call);

  const { outcome } = end;
  // Another call's cancellation is no outcome for this one.
  if (!isOwner || !outcome || outcome.outcome === 'cancelled') {
    noteRefusal(call, sent, []);
    throw earlierCall([entry], call, outcome);
  }
  if (outcome.outcome === 'exception' && !rejectsExceptions(call)) throw unexplained(entry);
  if (outcome.outcome !== 'success') throw outcome.error;
  // Chromium puts "Operation succeeded" in place of an empty string, but sends its wrapper object as JSON.
  return outcome.result === '' ? Object('') : outcome.result;
}

/** Answers one call: with its result, with a failure that the agent can read, or by rejecting. */
export async function answer(call: Call): Promise<unknown> {
  const { live, signal, host } = call;
  const wait = decide(call);
  const id = wait.entry.request!.workId;
  const told = await reply(call, wait).catch((error: unknown) => {
    if (!signal?.aborted && isFailure(error) && live.tool.errors !== 'throw')
      return failureFor(host, toFailureValue(error, live.tool));
    const reason: unknown = signal?.aborted ? signal.reason : error;
    announceAnswer({ id, answer: reason, isRejection: true });
    throw reason;
  });
  announceAnswer({ id, answer: told });
  return told;
}
