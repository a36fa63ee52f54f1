import { subscribeToCalls, type ToolCallEnd } from '../core/tool/activity.js';
import { callTool, type AvailableTool } from '../core/host/available-tools.js';
import { isToolFailure, type ToolFailure } from '../core/tool/failure.js';
import { pageWork } from '../core/tool/page-work.js';
import { sameJson } from '../core/tool/same-json.js';
import { toText } from './to-text.js';

/** How long to wait for a cancellation to reach the tool, which then says whether it had started. */
const CANCEL_MS = 300;

export interface Answer {
  /** How the call ended, in a word or two. */
  verdict: string;
  kind: 'result' | 'waiting' | 'failure';
  text: string;
  /** What an agent would do next, where the failure asks for that. `fields` go into the input as it is by then. */
  followUp?: { label: string; fields?: object } | undefined;
}

function followUpOf({ code, error, data }: ToolFailure): Answer['followUp'] {
  const { version } = Object(data) as { version?: unknown };
  if (code === 'pending') return { label: 'Keep waiting' };
  if (code === 'earlier_call') return { label: 'Send again, as a new request' };
  if (code === 'busy' && error.includes('discardTyping'))
    return { label: 'Send, and discard the typing', fields: { discardTyping: true } };
  return code === 'conflict' && version
    ? { label: 'Send with the new version', fields: { ifVersion: version } }
    : undefined;
}

function verdictOf({ code, error }: ToolFailure): Pick<Answer, 'verdict' | 'kind'> {
  if (code === 'pending') return { verdict: 'Waiting: the work goes on', kind: 'waiting' };
  if (code === 'earlier_call') return { verdict: 'Not run: an earlier call was unheard', kind: 'waiting' };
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
    if (event.type !== 'end' || event.name !== tool.name || !sameJson(event.input, input)) return;
    end = event;
    onEnd?.();
  });
  try {
    const result = await callTool(tool, input, { signal });
    const text = toText(result, 2);
    if (!isToolFailure(result)) return { verdict: 'Result', kind: 'result', text };
    const hidden =
      end?.outcome === 'exception' ? `\nAgents do not see the exception: ${toText(end.error)}` : '';
    return { ...verdictOf(result), text: text + hidden, followUp: followUpOf(result) };
  } catch (error) {
    if (!signal.aborted) return { verdict: 'Rejected', kind: 'failure', text: toText(end?.error ?? error) };
    if (!end) await new Promise<void>((resolve) => setTimeout((onEnd = resolve), CANCEL_MS));
    return { verdict: 'No answer', kind: 'failure', text: `Cancelled. ${describeCancellation(tool, end)}` };
  } finally {
    unsubscribe();
  }
}
