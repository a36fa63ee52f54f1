import { useContext, useEffect, useState } from 'react';
import { adviseOnResult } from '../audit/rules.js';
import { abridge, isToolFailure } from '../core/base/index.js';
import { pageCalls, subscribeToCalls, type Told, type ToolCallEvent } from '../core/tool/index.js';
import { Age, Code, describeCancellation, Lines, OLD, Row, toText } from './parts.js';
import { styles } from './styles.js';

const MAX_LOGGED = 50;
const MAX_STATUS = 200;
const MAX_TOLD = 20;

const preview = (text: string) => abridge(text, 2000);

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
  ran?: boolean | undefined;
  /** What each caller got. Work can outlast its call, so several may have waited for it. */
  told?: { gist: string; text: string }[] | undefined;
}

function toLogged(event: ToolCallEvent): LoggedCall {
  const call = { id: event.id, name: event.name, input: preview(toText(event.input)) };
  if (event.type === 'start') return { ...call, status: 'running', advice: [] };
  const succeeded = event.outcome === 'success';
  // Agents do not get to see the exception behind a failure.
  const { cause, message = '' } = Object(event.error) as Partial<Error>;
  const answer =
    toText(succeeded ? event.result : event.error) + (cause === undefined ? '' : `\nCause: ${toText(cause)}`);
  // The code "failed" says nothing by itself.
  const reason = event.outcome === 'failed' ? `: ${abridge(message, MAX_STATUS)}` : '';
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

export function useCallLog(): LoggedCall[] {
  const [calls, setCalls] = useState<LoggedCall[]>([]);
  useEffect(() => {
    function log(event: ToolCallEvent) {
      const call = toLogged(event);
      setCalls((known) => {
        const byId = new Map(known.map((each) => [each.id, each]));
        byId.set(call.id, { ...byId.get(call.id), ...call });
        return [...byId.values()].sort((a, b) => b.id - a.id).slice(0, MAX_LOGGED);
      });
    }
    const hear = (told: Told) =>
      setCalls((known) => known.map((call) => (call.id === told.id ? withAnswer(call, told) : call)));
    const unsubscribe = subscribeToCalls(log);
    pageCalls().answerListeners.add(hear);
    return () => void (unsubscribe(), pageCalls().answerListeners.delete(hear));
  }, []);
  return calls;
}

interface CallLogProps {
  calls: LoggedCall[];
  isRead: (name: string) => boolean;
  onClear: () => void;
}

function CallRow({ call, isRead }: { call: LoggedCall; isRead: boolean }) {
  const { name, input, status, failed, answer, answeredAt = Infinity, advice, ran, told = [] } = call;
  const isOld = answeredAt < useContext(Age).changedAt;
  const gists = told.map(({ gist }) => gist);
  const hasOutlasted = gists.includes('pending') || gists.includes('earlier_call');
  return (
    <>
      <Row name={name} failed={failed} note={isOld ? `${status} (${OLD})` : status}>
        <Code label="Input" text={input} />
        {answer !== undefined && <Code label="Outcome" text={answer} />}
        {told.map(
          ({ text }, at) => text !== answer && <Code key={at} label={`Caller ${at + 1} got`} text={text} />,
        )}
      </Row>
      <Lines look="muted" of={[hasOutlasted && `Its callers got: ${gists.join(', ')}`]} />
      <Lines look="advice" of={[...advice, ran !== undefined && describeCancellation(isRead, ran)]} />
    </>
  );
}

export function CallLog({ calls, isRead, onClear }: CallLogProps) {
  const { clearedAt } = useContext(Age);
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
      {shown.map((call) => (
        <CallRow key={call.id} call={call} isRead={isRead(call.name)} />
      ))}
    </section>
  );
}
