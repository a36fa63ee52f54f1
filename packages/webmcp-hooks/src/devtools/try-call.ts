import { subscribeToCalls, type ToolCallEnd } from '../core/tool/activity.js';
import { callTool, type AvailableTool } from '../core/host/available-tools.js';
import { isToolFailure, type ToolFailure } from '../core/tool/failure.js';
import { sameJson } from '../core/tool/same-json.js';
import { toText } from './to-text.js';

/** How long to wait for a cancellation to reach the tool, which then says whether it had started. */
const CANCEL_MS = 300;

export interface Answer {
  /** How the call ended, in a word or two. */
  verdict: string;
  failed: boolean;
  text: string;
  /** The call that an agent would make next, where the failure asks for one. */
  followUp?: { label: string; input: string } | undefined;
}

function followUpOf({ code, data }: ToolFailure, input: object): Answer['followUp'] {
  const { version } = Object(data) as { version?: unknown };
  if (code === 'pending') return { label: 'Keep waiting', input: toText(input, 2) };
  if (code !== 'conflict' || typeof version !== 'string') return undefined;
  return { label: 'Send with the new version', input: toText({ ...input, ifVersion: version }, 2) };
}

/** Calls a tool through the browser, and words whatever comes of it. */
export async function tryCall(tool: AvailableTool, json: string, signal: AbortSignal): Promise<Answer> {
  let input: object;
  try {
    input = JSON.parse(json) as object;
  } catch (error) {
    return {
      verdict: 'Not sent',
      failed: true,
      text: `The input is not JSON. Correct it and call again. (${toText(error)})`,
    };
  }

  // The browser masks a handler's exception. For this library's tools, the call's own event has it.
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
    if (!isToolFailure(result)) return { verdict: 'Result', failed: false, text };
    return {
      verdict: `Failed: ${result.code === 'failed' ? result.error : result.code}`,
      failed: true,
      text,
      followUp: followUpOf(result, input),
    };
  } catch (error) {
    if (!signal.aborted) return { verdict: 'Rejected', failed: true, text: toText(end?.error ?? error) };
    if (!end) await new Promise<void>((resolve) => setTimeout((onEnd = resolve), CANCEL_MS));
    const risk = tool.annotations?.readOnlyHint
      ? ''
      : ' The call had been sent, so its action may have happened.';
    return {
      verdict: 'No answer',
      failed: true,
      text: `Cancelled.${end?.ran === false ? ' It did not run.' : risk}`,
    };
  } finally {
    unsubscribe();
  }
}
