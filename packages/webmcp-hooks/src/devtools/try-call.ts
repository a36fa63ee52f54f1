import { callTool, type AvailableTool } from '../core/host/available-tools.js';
import { subscribeToCalls, type ToolCallEnd } from '../core/tool/activity.js';
import { isToolFailure, type ToolFailure } from '../core/tool/failure.js';
import { pageWork, type EarlierCall } from '../core/tool/page-work.js';
import { sameJson } from '../core/tool/same-json.js';
import { toText } from './to-text.js';

/** How long to wait for a cancellation to reach the tool, which then says whether it had started. */
const CANCEL_MS = 300;

export interface Answer {
  /** How the call ended, in a word or two. */
  verdict: string;
  kind: 'result' | 'waiting' | 'failure';
  text: string;
  followUps?: FollowUp[];
}

/** What an agent could do next, where a failure asks for that. */
export interface FollowUp {
  label: string;
  /** They go into the input as it is by then. */
  fields?: object;
  /** A ticket is for one call, so it is sent without going into the form. */
  callTicket?: string;
  /** The input to send, where the ticket is good only with that of an earlier call. */
  input?: unknown;
}

function followUpsOf({ code, error, data }: ToolFailure, sent: object): FollowUp[] {
  const { version, waitTicket, goAheadTicket, input } = Object(data) as Partial<
    EarlierCall & { version: string }
  >;
  const { ifVersion } = sent as { ifVersion?: unknown };
  const followUps = [
    waitTicket && { label: 'Keep waiting', callTicket: waitTicket, input: { ifVersion, ...(input ?? sent) } },
    goAheadTicket && { label: 'Send again, as a new request', callTicket: goAheadTicket },
    code === 'busy' &&
      error.includes('discardTyping') && {
        label: 'Send, and discard the typing',
        fields: { discardTyping: true },
      },
    code === 'conflict' && version && { label: 'Send with the new version', fields: { ifVersion: version } },
  ];
  return followUps.filter((followUp) => !!followUp) as FollowUp[];
}

function verdictOf({ code, error }: ToolFailure): Pick<Answer, 'verdict' | 'kind'> {
  if (code === 'pending') return { verdict: 'Waiting: the work goes on', kind: 'waiting' };
  if (code === 'earlier_call') return { verdict: 'Not run: an earlier call is in the way', kind: 'waiting' };
  return { verdict: `Failed: ${code === 'failed' ? error : code}`, kind: 'failure' };
}

/** What a cancellation has left behind. Work that has no `end` goes on. */
function describeCancellation({ name, annotations }: AvailableTool, end: ToolCallEnd | undefined): string {
  if (annotations?.readOnlyHint) return 'It only reads, so nothing was changed.';
  if (end?.ran === false) return 'It did not run.';
  const hasDraft =
    !end &&
    pageWork()
      .calls?.()
      .some((call) => call.name === name && call.status === 'waiting');
  return hasDraft
    ? 'Its draft stays until the person saves or dismisses it.'
    : 'The call had been sent, so its action may have happened.';
}

/** The input with some more fields. Text that is no JSON stays, for the call to refuse. */
export function withFields(json: string, fields: object | undefined): string {
  try {
    return fields ? toText({ ...JSON.parse(json), ...fields }, 2) : json;
  } catch {
    return json;
  }
}

/** A call that waits with a ticket ends with the work of an earlier call, which had none. */
const ownInput = (input: unknown) => ({ ...(input as object), callTicket: null });

/** Calls a tool through the browser, and words whatever comes of it. */
export async function tryCall(tool: AvailableTool, json: string, signal: AbortSignal): Promise<Answer> {
  let input: object;
  try {
    input = JSON.parse(json) as object;
  } catch (error) {
    return {
      verdict: 'Not sent',
      kind: 'failure',
      text: `The input is not JSON. Correct it and call again. (${toText(error)})`,
    };
  }

  // No caller gets a handler's exception. For this library's tools, the call's own event has it.
  let end: ToolCallEnd | undefined;
  let onEnd: (() => void) | undefined;
  const unsubscribe = subscribeToCalls((event) => {
    if (event.type !== 'end' || event.name !== tool.name || !sameJson(ownInput(event.input), ownInput(input)))
      return;
    end = event;
    onEnd?.();
  });
  try {
    const result = await callTool(tool, input, { signal });
    const text = toText(result, 2);
    if (!isToolFailure(result)) return { verdict: 'Result', kind: 'result', text };
    const hidden =
      end?.outcome === 'exception' ? `\nAgents do not see the exception: ${toText(end.error)}` : '';
    return { ...verdictOf(result), text: text + hidden, followUps: followUpsOf(result, input) };
  } catch (error) {
    if (!signal.aborted) return { verdict: 'Rejected', kind: 'failure', text: toText(end?.error ?? error) };
    if (!end) await new Promise<void>((resolve) => setTimeout((onEnd = resolve), CANCEL_MS));
    return { verdict: 'No answer', kind: 'failure', text: `Cancelled. ${describeCancellation(tool, end)}` };
  } finally {
    unsubscribe();
  }
}
