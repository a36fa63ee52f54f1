// What a call is told, other than the outcome of its own work. These words are all that a model has to go on.
import { abridge, busy, isFailure, ToolError, type Failure } from '../base/index.js';
import { queryOf, routeOf, withoutSecrets } from '../page/index.js';
import type { EarlierCall } from '../tool/index.js';
import { MAX_DATA, MAX_ERROR_LENGTH, toFailureValue } from '../work/outcome.js';
import { queue } from '../work/queue.js';
import { writeTicket, type Call } from '../work/request.js';
import { STAGES } from '../work/stages.js';
import { MAY_HAVE_RUN, type Work } from '../work/work.js';
import { hasOwnInput, noteRefusal } from './earlier.js';
import { isPrivate, progressOf, statusOf, type Asked, type Entry } from './entries.js';

const MAX_QUOTED = 170;
const LOADING = 'its part of the page, which is still loading';

const isSamePage = ({ request }: Entry, { href }: Call) =>
  routeOf(request?.href) === routeOf(href) && queryOf(request?.href) === queryOf(href);

const waitTicketOf = ({ id }: Entry) => writeTicket({ kind: 'wait', id });

/** Joins the sentences of a message. If they are too long, the `story` is shortened, so that no ticket is lost. */
function compose(story: unknown[], advice: unknown[]): string {
  const join = (sentences: unknown[]) => sentences.filter(Boolean).join(' ');
  const end = join(advice);
  return `${abridge(join(story), MAX_ERROR_LENGTH - end.length - 1)} ${end}`;
}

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

export function pending(entry: Entry): Failure {
  const { name, work } = entry;
  const progress = progressOf(entry);
  const waitTicket = waitTicketOf(entry);
  const story = [
    `The tool "${name}" ${work ? describeStage(work) : `is waiting for ${LOADING}`}.`,
    progress && `Progress: ${progress.replace(/[^.!?…]$/u, '$&.')}`,
  ];
  const advice = `To keep waiting, call this tool again with the same input, and add callTicket: "${waitTicket}". That does not start it again.`;
  return new ToolError(compose(story, [advice]), { code: 'pending', data: { waitTicket } });
}

export function waitedTooLong(work: Work, ms: number): Failure {
  const effect = work.isWrite ? 'It did not run.' : 'Nothing was changed.';
  const message = `The tool "${work.name}" waited ${ms / 1000} s for ${obstacleOf(work)}. ${effect} Try again later.`;
  return busy(message);
}

/** The words are fixed, because an exception's own may hold a secret. */
export function unexplained({ name, isWrite, end }: Entry): Failure {
  const ofWrite = end!.effect === 'none' ? 'Its action did not happen.' : MAY_HAVE_RUN;
  const effect = isWrite ? ofWrite : 'Nothing was changed.';
  return new ToolError(`The tool "${name}" met an unexpected error in the page. ${effect}`);
}

function describeStanding({ work, end }: Entry): string {
  if (!end) return describeStage(work!);
  if (end.status === 'success')
    return end.effect === 'done' ? 'succeeded' : 'ended in a redirect, and its action may have happened';
  const how =
    end.status === 'unknown' ? 'was cut off when the page was left or reloaded' : `ended as "${end.status}"`;
  const effect = {
    none: 'and it did not run',
    maybe: 'and its action may have happened',
    done: 'but its action did run',
  };
  return `${how}, ${effect[end.effect]}`;
}

function advise({ work, end }: Entry): string {
  if (end?.effect === 'none') return 'Go ahead only if the person wants this for what the page shows now.';
  if (work || end!.effect === 'done') return 'If it repeats that request, do not go ahead.';
  return end!.status === 'success'
    ? 'If it repeats that request, check whether that had its effect before you go ahead.'
    : 'The earlier effect can still arrive later, so one look at the page proves nothing. If this repeats that request, ask the person before you go ahead.';
}

/** Says where an earlier call was made, with what input and what answer. The last two go into `data` too. */
function quote(entry: Entry, call: Call, data: EarlierCall): string[] {
  const { request, outcome } = entry;
  const failure = isFailure(outcome?.error) ? toFailureValue(outcome.error, request!.live.tool) : undefined;
  const [input, answer] = [JSON.parse(request!.sent) as unknown, outcome?.error ? failure : outcome?.result];
  const quotations = Object.entries({ input, answer }).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const json = JSON.stringify(value);
    if (json.length <= MAX_DATA) Object.assign(data, { [key]: value });
    return `Its ${key} was ${abridge(json, MAX_QUOTED)}.`;
  });
  const where = `${isSamePage(entry, call) ? '' : 'another page, '}${pageOf(entry)}`;
  return [`It was made on ${where}.`, ...quotations];
}

/** The write that has the call's input, or else the one that its ticket names, or else the latest. */
function chooseSubject(writes: Entry[], asked: Asked, awaited: Entry | undefined): Entry | undefined {
  const same = writes.filter((entry) => hasOwnInput(entry, asked));
  return same.filter(({ end }) => end?.effect !== 'none').at(-1) ?? same.at(-1) ?? awaited ?? writes.at(-1);
}

/** Refuses a call because of the writes in its way, or because its ticket cannot collect the `awaited` entry. */
export function earlierCall(asked: Asked, writes: Entry[], awaited?: Entry): Failure {
  const { call, ticket } = asked;
  const entry = chooseSubject(writes, asked, awaited);
  const others = writes.filter((each) => each !== entry);
  const isHidden = entry && isPrivate(entry);
  const data: EarlierCall = {
    status: entry ? statusOf(entry) : 'unknown',
    goAheadTicket: writeTicket(noteRefusal(writes, asked)),
    ...(entry?.work && { waitTicket: waitTicketOf(entry) }),
  };
  const story = [
    ticket?.kind === 'wait' &&
      !awaited &&
      `The tool "${call.live.tool.name}" does not know this callTicket, so it cannot say how that work ended. Check the page, and ask the person if it does not tell.`,
    entry && `An earlier call to "${entry.name}" ${describeStanding(entry)}.`,
    ...(entry && !isHidden ? quote(entry, call, data) : []),
  ];
  const advice = [
    others.length &&
      `Other calls that you have not heard of: ${others.length} (${[...new Set(others.map(statusOf))].join(', ')}).`,
    'This call did not run.',
    entry && advise(entry),
    `If it is a new request, send it again with callTicket: "${data.goAheadTicket}" to go ahead.`,
    data.waitTicket && `To wait for the earlier call, send its input with callTicket: "${data.waitTicket}".`,
    isHidden && 'The earlier input is not shown, since it may have been for another user of this tab.',
  ];
  return new ToolError(compose(story, advice), { code: 'earlier_call', data });
}
