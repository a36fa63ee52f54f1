import { isToolFailure, tryOr, valueAt, waitFor, type Fields, type ToolFailure } from '../core/base/index.js';
import { callTool, type AvailableTool } from '../core/host/available-tools.js';
import { sameJson } from '../core/json/index.js';
import { watching } from '../core/person/watching.js';
import { pageCalls, subscribeToCalls, type EarlierCall, type ToolCallEnd } from '../core/tool/index.js';
import { describeCancellation, toText } from './parts.js';

/** How long to wait for a cancellation to reach the tool, which then says whether it had started. */
const CANCEL_MS = 300;

export interface Answer {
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

function followUpsOf({ code, data }: ToolFailure, sent: object, { inputSchema }: AvailableTool): FollowUp[] {
  const { version, waitTicket, goAheadTicket, input } = Object(data) as Partial<EarlierCall> & Fields;
  const canDiscard =
    valueAt(inputSchema, ['properties', 'discardTyping']) && watching().person?.looseTyping().length;
  const { ifVersion } = sent as { ifVersion?: unknown };
  const followUps = [
    waitTicket && { label: 'Keep waiting', callTicket: waitTicket, input: { ifVersion, ...(input ?? sent) } },
    goAheadTicket && { label: 'Send again, as a new request', callTicket: goAheadTicket },
    code === 'busy' &&
      canDiscard && { label: 'Send, and discard the typing', fields: { discardTyping: true } },
    code === 'conflict' && version && { label: 'Send with the new version', fields: { ifVersion: version } },
  ];
  return followUps.filter((followUp) => !!followUp) as FollowUp[];
}

function verdictOf({ code, error }: ToolFailure): Pick<Answer, 'verdict' | 'kind'> {
  if (code === 'pending') return { verdict: 'Waiting: the work goes on', kind: 'waiting' };
  if (code === 'earlier_call') return { verdict: 'Not run: an earlier call is in the way', kind: 'waiting' };
  return { verdict: `Failed: ${code === 'failed' ? error : code}`, kind: 'failure' };
}

/** The input with some more fields. Text that is no JSON stays, for the call to refuse. */
export const withFields = (json: string, fields: object | undefined): string =>
  fields ? tryOr(() => toText({ ...JSON.parse(json), ...fields }, 2), json) : json;

/** A call that waits with a ticket ends with the work of an earlier call, which had none. */
const ownInput = (input: unknown) => ({ ...(input as object), callTicket: null });

/** Calls a tool through the browser, and words whatever comes of it. */
export async function tryCall(tool: AvailableTool, json: string, signal: AbortSignal): Promise<Answer> {
  let input: object;
  try {
    input = JSON.parse(json) as object;
  } catch (error) {
    const text = `The input is not JSON. Correct it and call again. (${toText(error)})`;
    return { verdict: 'Not sent', kind: 'failure', text };
  }

  // No caller gets a handler's exception. For this library's tools, the call's own event has it.
  let end: ToolCallEnd | undefined;
  const unsubscribe = subscribeToCalls((event) => {
    const isOwn = event.name === tool.name && sameJson(ownInput(event.input), ownInput(input));
    if (isOwn && event.type === 'end') end = event;
  });
  try {
    const result = await callTool(tool, input, { signal });
    const text = toText(result, 2);
    if (!isToolFailure(result)) return { verdict: 'Result', kind: 'result', text };
    const hidden =
      end?.outcome === 'exception' ? `\nAgents do not see the exception: ${toText(end.error)}` : '';
    return { ...verdictOf(result), text: text + hidden, followUps: followUpsOf(result, input, tool) };
  } catch (error) {
    if (!signal.aborted) return { verdict: 'Rejected', kind: 'failure', text: toText(end?.error ?? error) };
    await waitFor(() => end, { ms: CANCEL_MS });
    const writes = end ? [] : pageCalls().summarise();
    const effect = writes.some(({ name, status }) => name === tool.name && status === 'waiting')
      ? 'Its draft stays until the person saves or dismisses it.'
      : describeCancellation(tool.annotations?.readOnlyHint, end?.ran);
    return { verdict: 'No answer', kind: 'failure', text: `Cancelled. ${effect}` };
  } finally {
    unsubscribe();
  }
}
