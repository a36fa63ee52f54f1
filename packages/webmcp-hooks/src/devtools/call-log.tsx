import { Fragment, useContext, useEffect, useState } from 'react';
import { adviseOnResult } from '../audit/rules.js';
import { subscribeToCalls, type ToolCallEvent } from '../core/tool/activity.js';
import { isFailure } from '../core/tool/failure.js';
import { abridge } from '../core/tool/text.js';
import { Age, OLD } from './age.js';
import { Advice, Code, Row } from './parts.js';
import { styles } from './styles.js';
import { preview, toText, withCause } from './to-text.js';

const MAX_LOGGED = 50;
const MAX_STATUS = 200;
const MAY_HAVE_HAPPENED = 'The action may have happened.';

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
  const effect = event.ran === false ? 'It did not run.' : MAY_HAVE_HAPPENED;
  return {
    ...call,
    status: `${event.outcome}, ${Math.round(event.duration)} ms${reason}`,
    failed: !succeeded,
    answer: preview(answer),
    answeredAt: performance.now(),
    advice: [
      ...(succeeded ? adviseOnResult(answer) : []),
      ...(event.outcome === 'cancelled' ? [effect] : []),
    ],
  };
}

/** The latest calls, newest first. */
export function useCallLog(): LoggedCall[] {
  const [calls, setCalls] = useState<LoggedCall[]>([]);
  useEffect(
    () =>
      subscribeToCalls((event) => {
        const call = toLogged(event);
        setCalls((known) =>
          [call, ...known.filter(({ id }) => id !== call.id)]
            .sort((a, b) => b.id - a.id)
            .slice(0, MAX_LOGGED),
        );
      }),
    [],
  );
  return calls;
}

export function CallLog({ calls, onClear }: { calls: LoggedCall[]; onClear: () => void }) {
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
      {shown.map(({ id, name, input, status, failed, answer, answeredAt = Infinity, advice }) => (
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
          </Row>
          <Advice lines={advice} />
        </Fragment>
      ))}
    </section>
  );
}
