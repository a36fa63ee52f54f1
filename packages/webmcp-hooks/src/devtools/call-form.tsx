import { useCallback, useContext, useEffect, useRef, useState, type MouseEvent } from 'react';
import { abridge } from '../core/base/index.js';
import type { AvailableTool } from '../core/host/available-tools.js';
import { watching } from '../core/person/watching.js';
import { dropSecondKey, dropSecondPress } from '../react/internal/stray-events.js';
import { Age, Lines, OLD, toText, usePolled } from './parts.js';
import { optionalFields, sampleInput } from './sample-input.js';
import { styles } from './styles.js';
import { tryCall, withFields, type Answer, type FollowUp } from './try-call.js';

const MAX_SHOWN = 100_000;
const BLOCKED =
  "The app's dialog blocks this panel. To cancel or wait for such a call, press Window before you make it.";

/** A call may open a dialog of the app, where a second press would approve. */
const pressOnce = ({ nativeEvent }: MouseEvent) => dropSecondPress(nativeEvent);

/** Whether a modal dialog of the app makes this element inert. */
const isBehindModal = (element: Element | null) =>
  [...(element?.ownerDocument.querySelectorAll('dialog[open]') ?? [])].some(
    (dialog) => dialog.matches(':modal') && !dialog.contains(element),
  );

const LOOKS = {
  result: ['✓', styles.verdict],
  waiting: ['…', styles.waitingVerdict],
  failure: ['✗', styles.failedVerdict],
} as const;

function AnswerView({ answer }: { answer: (Answer & { at: number }) | undefined }) {
  const { changedAt, clearedAt } = useContext(Age);
  const output = useRef<HTMLOutputElement>(null);
  // On a phone, the answer is below what the panel shows. A test's DOM cannot scroll.
  useEffect(() => {
    if (answer) output.current?.scrollIntoView?.({ block: 'nearest' });
  }, [answer]);
  return (
    <output ref={output} style={styles.block}>
      {answer && answer.at > clearedAt && (
        <>
          <span style={LOOKS[answer.kind][1]}>
            {LOOKS[answer.kind][0]} {answer.verdict}
            {answer.at < changedAt && ` (${OLD})`}
          </span>
          <code style={styles.code} tabIndex={0}>
            {abridge(answer.text, MAX_SHOWN)}
          </code>
        </>
      )}
    </output>
  );
}

export type CallFormProps = { tool: AvailableTool; withdrawn: boolean };

export function CallForm({ tool, withdrawn }: CallFormProps) {
  const sample = () => toText(sampleInput(tool.inputSchema), 2);
  const [input, setInput] = useState(sample);
  const [running, setRunning] = useState<AbortController>();
  const [answer, setAnswer] = useState<Answer & { at: number }>();
  const callButton = useRef<HTMLButtonElement>(null);
  const cancelButton = useRef<HTMLButtonElement>(null);

  async function submit({ fields, callTicket, input: earlier }: Partial<FollowUp> = {}) {
    const edited = withFields(input, fields);
    const json = withFields(earlier ? toText(earlier) : edited, callTicket ? { callTicket } : undefined);
    setInput(edited);
    const controller = new AbortController();
    setRunning(controller);
    setAnswer(undefined);
    // The keyboard follows the button that can act.
    cancelButton.current?.focus();
    const actions = () => watching().person?.actions.count;
    const actionsBefore = actions();
    setAnswer({ ...(await tryCall(tool, json, controller.signal)), at: performance.now() });
    setRunning(undefined);
    // A page that the call has opened may have taken the focus. Only the person may move it out of the panel.
    const hasFocus = cancelButton.current?.ownerDocument.activeElement === cancelButton.current;
    if (hasFocus || actions() === actionsBefore) callButton.current?.focus();
  }

  const { clearedAt } = useContext(Age);
  // The input may be the previous user's too.
  const [filledAt, setFilledAt] = useState(clearedAt);
  if (filledAt !== clearedAt) {
    setFilledAt(clearedAt);
    setInput(sample());
  }
  const optional = optionalFields(tool.inputSchema);
  const lookForModal = useCallback(() => isBehindModal(cancelButton.current), []);
  const isBlocked = usePolled(running || answer?.kind === 'waiting' ? lookForModal : undefined);
  const canCancel = running && !isBlocked;
  const canCall = !running && !withdrawn;
  const followUps = (canCall && answer && answer.at > clearedAt && answer.followUps) || [];
  return (
    <form
      style={styles.plain}
      aria-label={`Call ${tool.name}`}
      onSubmit={(event) => {
        event.preventDefault();
        if (canCall) void submit();
      }}
    >
      <label style={styles.muted}>
        Input, as JSON
        <textarea
          style={styles.input}
          rows={4}
          spellCheck={false}
          value={input}
          onChange={(event) => setInput(event.target.value)}
        />
      </label>
      {optional.length > 0 && <p style={styles.muted}>Optional fields: {optional.join(', ')}</p>}
      <button
        ref={callButton}
        style={canCall ? styles.button : styles.idleButton}
        aria-disabled={!canCall}
        onClick={pressOnce}
      >
        Call
      </button>{' '}
      <button
        ref={cancelButton}
        type="button"
        style={canCancel ? styles.button : styles.idleButton}
        aria-disabled={!canCancel}
        tabIndex={running ? 0 : -1}
        onClick={({ nativeEvent }) => {
          // The focus returns to Call, where a second press would call again.
          dropSecondKey(nativeEvent);
          running?.abort();
        }}
      >
        Cancel
      </button>
      <Lines look="advice" of={[isBlocked && BLOCKED]} />
      <AnswerView answer={answer} />
      {followUps.map((followUp) => (
        <button
          key={followUp.label}
          type="button"
          style={styles.followUp}
          onClick={(event) => (pressOnce(event), void submit(followUp))}
        >
          {followUp.label}
        </button>
      ))}
    </form>
  );
}
