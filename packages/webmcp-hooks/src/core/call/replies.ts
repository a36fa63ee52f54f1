// What a call is told about a work, other than its own outcome.
import { isFailure, ToolError, type Failure, type ToolFailure } from '../tool/failure.js';
import { abridge } from '../tool/text.js';
import { toJson } from '../tool/to-json.js';
import { queue } from './queue.js';
import type { Work } from './work.js';

const MAX_ERROR_LENGTH = 999;

const KEEP_WAITING =
  'To keep waiting, call this tool again with the same input. That does not start it again.';
const LOADING = 'its part of the page, which is still loading';

/** Data that JSON cannot carry is the page's bug. It must not cost the agent the rest of the failure. */
function dataOf({ data }: Failure): Pick<ToolFailure, 'data'> {
  try {
    return data === undefined ? {} : { data: JSON.parse(toJson('The data of a ToolError', data, true)) };
  } catch (error) {
    console.error(error);
    return {};
  }
}

export function toFailureValue(error: Failure): ToolFailure {
  const { code, message } = error;
  const failure: ToolFailure = {
    isError: true,
    code,
    error: abridge(message, MAX_ERROR_LENGTH),
    ...dataOf(error),
  };
  // A bridge to MCP, such as @mcp-b/global, takes a value with no `content` for a success. JSON never sees it.
  return Object.defineProperty(failure, 'content', {
    value: [{ type: 'text', text: JSON.stringify(failure) }],
  });
}

function obstacleOf({ spot }: Work): string {
  const [first] = queue();
  return queue().indexOf(spot!) > 0 ? `a call to "${first!.name}", which has not finished` : LOADING;
}

function describeWait(work: Work): string {
  const tool = `The tool "${work.name}"`;
  if (work.stage === 'saving') return `The person is saving the form of "${work.name}".`;
  if (work.stage === 'reviewing') return `The person is still reviewing the form of "${work.name}".`;
  if (work.stage === 'asking')
    return `${tool} is waiting for the person to ${work.isForm ? 'stop typing' : 'approve it'}.`;
  if (work.stage === 'queued')
    return `${tool} ${work.isApproved ? 'is approved, and ' : ''}is waiting for ${obstacleOf(work)}.`;
  return `${tool} is still ${work.stage === 'checking' ? 'checking its input' : 'running'}.`;
}

export function pending(work: Work): Failure {
  const progress = work.sharedProgress;
  const status = work.outcome ? `The tool "${work.name}" is waiting for ${LOADING}.` : describeWait(work);
  const sofar = progress ? ` Progress: ${progress.replace(/[^.!?…]$/u, '$&.')}` : '';
  return new ToolError(`${status}${sofar} ${KEEP_WAITING}`, { code: 'pending' });
}

export function waitedTooLong(work: Work, ms: number): Failure {
  const effect = work.ran ? 'Nothing was changed.' : 'It did not run.';
  const message = `The tool "${work.name}" waited ${ms / 1000} s for ${obstacleOf(work)}. ${effect} Try again later.`;
  return new ToolError(message, { code: 'busy' });
}

export const alreadyAsking = (name: string): Failure =>
  new ToolError(
    `The person is already being asked to approve "${name}" with this input, so this call did not run. Wait for the answer to the earlier call.`,
    { code: 'busy' },
  );

function describeEnd({ name, outcome, isForm }: Work): string {
  const kind = outcome!.outcome;
  const success = isForm
    ? 'The person saved the form, so do not send it again'
    : 'It succeeded, so do not repeat it';
  const how = kind === 'success' ? success : `Its outcome was "${kind}"`;
  return `An earlier call to "${name}" with this input has finished, and this call did not run. ${how}.`;
}

export function outdated(work: Work): Failure {
  const { result, error } = work.outcome!;
  return new ToolError(
    `${describeEnd(work)} Its answer is in data. Something else has changed since, so that answer may be out of date.`,
    { code: 'conflict', data: isFailure(error) ? toFailureValue(error) : result },
  );
}

export const onlyTheFact = (work: Work): Failure =>
  new ToolError(`${describeEnd(work)} Its answer is no longer available, so check what the page shows now.`, {
    code: 'conflict',
  });
