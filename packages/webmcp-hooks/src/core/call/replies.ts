// What a call is told, other than the outcome of its own work. These words are all that a model has to go on.
import { withoutSecrets } from '../page/secrets.js';
import { isFailure, ToolError, type Failure } from '../tool/failure.js';
import type { EarlierCall } from '../tool/page-work.js';
import { abridge } from '../tool/text.js';
import type { Call } from './call.js';
import { isSamePage } from './earlier.js';
import { MAX_DATA, toFailureValue } from './failure-value.js';
import { isPrivate, progressOf, statusOf, type Entry } from './ledger.js';
import { queue } from './queue.js';
import { STAGES } from './stages.js';
import type { Work } from './work.js';

const MAX_QUOTED = 170;
const LOADING = 'its part of the page, which is still loading';

const pageOf = ({ request }: Entry) => abridge(withoutSecrets(request?.href ?? 'this page'), MAX_QUOTED);

function obstacleOf({ spot }: Work): string {
  const [first] = queue();
  return queue().indexOf(spot!) > 0 ? `a call to "${first!.name}", which has not finished` : LOADING;
}

function describeStage(work: Work): string {
  const { words } = STAGES[work.stage];
  return work.stage === 'queued'
    ? `${work.approved ? 'is approved, and ' : ''}${words} ${obstacleOf(work)}`
    : words;
}

export function pending(entry: Entry, call: Call): Failure {
  const { name, work } = entry;
  const progress = progressOf(entry);
  const message = [
    `The tool "${name}" ${work ? describeStage(work) : `is waiting for ${LOADING}`}.`,
    progress && `Progress: ${progress.replace(/[^.!?…]$/u, '$&.')}`,
    !isPrivate(entry) &&
      !isSamePage(entry, call) &&
      `That is for an earlier call, made on another page, ${pageOf(entry)}.`,
    'To keep waiting, call this tool again with the same input. That does not start it again.',
  ];
  return new ToolError(message.filter(Boolean).join(' '), { code: 'pending' });
}

export function waitedTooLong(work: Work, ms: number): Failure {
  const effect = work.isWrite ? 'It did not run.' : 'Nothing was changed.';
  const message = `The tool "${work.name}" waited ${ms / 1000} s for ${obstacleOf(work)}. ${effect} Try again later.`;
  return new ToolError(message, { code: 'busy' });
}

/** The words are fixed, because an exception's own may hold a secret. */
export function unexplained({ name, isWrite, end }: Entry): Failure {
  const effect = !isWrite
    ? 'Nothing was changed.'
    : end!.effect === 'none'
      ? 'Its action did not happen.'
      : 'The action may have happened, so check before trying again.';
  return new ToolError(`The tool "${name}" met an unexpected error in the page. ${effect}`);
}

export const alreadyAsking = (name: string): Failure =>
  new ToolError(
    `The person is already being asked to approve "${name}" with this input, so this call did not run. Wait for the answer to the earlier call.`,
    { code: 'busy' },
  );

function describeStanding({ work, end }: Entry): string {
  if (!end) return describeStage(work!);
  if (end.status === 'success') return 'succeeded';
  const how =
    end.status === 'unknown' ? 'was cut off when the page was left or reloaded' : `ended as "${end.status}"`;
  const effect = {
    none: 'and it did not run',
    maybe: 'and its action may have happened',
    done: 'but its action did run',
  };
  return `${how}, ${effect[end.effect]}`;
}

function advise({ work, end }: Entry, canWait: boolean): string {
  if (end?.effect === 'none') return 'Send it again only if the person wants it for what the page shows now.';
  const ifSame = work
    ? `do not send it again${canWait ? ', but send that earlier input to wait for its outcome' : ''}`
    : end!.effect === 'maybe'
      ? 'check whether that had its effect before you send it again'
      : 'do not send it again';
  return `If it repeats that request, ${ifSame}. If it is a new request, send it again unchanged.`;
}

/** Tells of the latest of these writes in full, and of the rest in a word. */
export function earlierCall(entries: Entry[], call: Call, outcome = entries.at(-1)!.outcome): Failure {
  const entry = entries.at(-1)!;
  const data: EarlierCall = { status: statusOf(entry) };
  const message = [`An earlier call to "${entry.name}" ${describeStanding(entry)}.`];

  function quote(key: 'input' | 'answer', value: unknown) {
    const json = JSON.stringify(value);
    message.push(`Its ${key} was ${abridge(json, MAX_QUOTED)}.`);
    if (json.length <= MAX_DATA) data[key] = value;
  }

  if (isPrivate(entry)) {
    message.push('It was made in this tab, and may have been for another user or another record.');
  } else {
    message.push(`It was made on ${isSamePage(entry, call) ? '' : 'another page, '}${pageOf(entry)}.`);
    quote('input', JSON.parse(entry.request!.sent));
    if (outcome?.outcome === 'success') quote('answer', outcome.result);
    else if (isFailure(outcome?.error))
      quote('answer', toFailureValue(outcome.error, entry.request!.live.tool));
  }
  const others = entries.slice(0, -1);
  if (others.length)
    message.push(
      `Calls before it that you have not heard of: ${others.length} (${[...new Set(others.map(statusOf))].join(', ')}).`,
    );
  message.push('This call did not run.', advise(entry, !isPrivate(entry)));
  return new ToolError(message.join(' '), { code: 'earlier_call', data });
}
