import { Fragment, useContext, useEffect, useState } from 'react';
import { adviseOnResult } from '../audit/rules.js';
import { pageCalls, subscribeToCalls, type Told, type ToolCallEvent } from '../core/tool/activity.js';
import { isFailure, isToolFailure } from '../core/tool/failure.js';
import { abridge } from '../core/tool/text.js';
import { Advice, Age, Code, OLD, Row } from './parts.js';
import { styles } from './styles.js';
import { preview, toText, withCause } from './to-text.js';

const MAX_LOGGED = 50;
const MAX_STATUS = 200;
const MAX_TOLD = 20;

/** Only short text is kept, so the log holds on to no input or result. */
export interface LoggedCall {
  id: number;
  name: string;
  input: string;
  status: string;
  failed?: boolean;
  answer?: string;
  answeredAt?: number;
  advice: string[];
  /** After a cancellation: whether the handler had started. */
  ran?: boolean | undefined;
  /** What each caller got. Work can outlast its call, so several may have waited for it. */
  told?: { gist: string; text: string }[] | undefined;
}

function toLogged(event: ToolCallEvent): LoggedCall {
  const call = { id: event.id, name: event.name, input: preview(toText(event.input)) };
  if (event.type === 'start') return { ...call, status: 'running', advice: [] };
  const succeeded = event.outcome === 'success';
  const answer = succeeded ? toText(event.result) : withCause(event.error);
  // The code "failed" says nothing by itself.
  const reason =
    event.outcome === 'failed' && isFailure(event.error)
      ? `: ${abridge(event.error.message, MAX_STATUS)}`
      : '';
  return {
    ...call,
    status: `${event.outcome}, ${Math.round(event.duration)} ms${reason}`,
    failed: !succeeded,
    answer: preview(answer),
    answeredAt: performance.now(),
    advice: succeeded ? adviseOnResult(answer) : [],
    ran: event.ran,
  };
}

function withAnswer(call: LoggedCall, { answer, isRejection }: Told): LoggedCall {
  const gist = isRejection ? 'a rejection' : isToolFailure(answer) ? answer.code : 'the result';
  return { ...call, told: [...(call.told ?? []), { gist, text: preview(toText(answer)) }].slice(-MAX_TOLD) };
}

function describeCancellation(ran: boolean | undefined, isRead: boolean): string[] {
  if (ran === undefined) return [];
  return [
    isRead
      ? 'It only reads, so nothing was changed.'
      : ran
        ? 'The action may have happened.'
        : 'It did not run.',
  ];
}

/** The latest calls, newest first. */
export function useCallLog(): LoggedCall[] {
  const [calls, setCalls] = useState<LoggedCall[]>([]);
  useEffect(
    () =>
      subscribeToCalls((event) => {
        const call = toLogged(event);
        setCalls((known) =>
          [
            { ...known.find(({ id }) => id === call.id), ...call },
            ...known.filter(({ id }) => id !== call.id),
          ]
            .sort((a, b) => b.id - a.id)
            .slice(0, MAX_LOGGED),
        );
      }),
    [],
  );
  useEffect(() => {
    const hear = (told: Told) =>
      setCalls((known) => known.map((call) => (call.id === told.id ? withAnswer(call, told) : call)));
    pageCalls().answerListeners.add(hear);
    return () => void pageCalls().answerListeners.delete(hear);
  }, []);
  return calls;
}

interface CallLogProps {
  calls: LoggedCall[];
  isRead: (name: string) => boolean;
  onClear: () => void;
}

export function CallLog({ calls, isRead, onClear }: CallLogProps) {
  const { changedAt, clearedAt } = useContext(Age);
  const shown = calls.filter(({ answeredAt = Infinity }) => answeredAt > clearedAt);
  return (
    <section style={styles.plain} aria-label="Calls">
      <div style={styles.bar}>
        <h2 style={styles.heading}>Calls</h2>
        <button type="button" style={styles.button} onClick={onClear}>
          Clear answers
        </button>
      </div>
      {!shown.length && <p style={styles.muted}>None yet. The last {MAX_LOGGED} appear here.</p>}
      {shown.map(
        ({ id, name, input, status, failed, answer, answeredAt = Infinity, advice, ran, told = [] }) => (
          <Fragment key={id}>
            <Row
              name={name}
              failed={failed}
              note={
                <>
                  {status}
                  {answeredAt < changedAt && <em style={styles.plain}> ({OLD})</em>}
                </>
              }
            >
              <Code label="Input" text={input} />
              {answer !== undefined && <Code label="Outcome" text={answer} />}
              {told.map(
                ({ text }, index) =>
                  text !== answer && <Code key={index} label={`Caller ${index + 1} got`} text={text} />,
              )}
            </Row>
            {told.some(({ gist }) => gist === 'pending' || gist === 'earlier_call') && (
              <p style={styles.muted}>Its callers got: {told.map(({ gist }) => gist).join(', ')}</p>
            )}
            <Advice lines={[...advice, ...describeCancellation(ran, isRead(name))]} />
          </Fragment>
        ),
      )}
    </section>
  );
}
