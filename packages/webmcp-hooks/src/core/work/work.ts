import { isMistake } from '../base/errors.js';
import { asFailure, isFailure, ToolError } from '../base/failure.js';
import { pageWide } from '../base/page-wide.js';
import { WORK_MS } from '../base/times.js';
import { abridge } from '../base/values.js';
import { waitFor } from '../base/wait.js';
import type { Failure } from '../base/index.js';
import { thePerson } from '../person/person.js';
import { isOnlyHidden, isSuspended } from '../render/component.js';
import { isWrite, pageCalls, type LiveTool, type Owner, type WorkHandle } from '../tool/index.js';
import { announceWork, notify, reportFault, type Outcome } from './outcome.js';
import type { Spot } from './queue.js';
import type { Call } from './request.js';
import { STAGES, type Effect, type Stage } from './stages.js';

/** How soon a deadline that passed during a render looks again. */
const RECHECK_MS = 100;
const MAX_PROGRESS = 300;

export const DID_RUN = 'The action did run, so do not repeat it.';
export const MAY_HAVE_RUN = 'The action may have happened, so check before trying again.';
const MAY_ARRIVE = 'Its effect can still arrive later, so one look at the page proves nothing.';

export const allWorks = () => pageWide('works', () => new Set<Work>());

/** Only the ledger gives these failures, and it gives them a ticket. */
export const carriesTicket = ({ code }: Failure): boolean => code === 'pending' || code === 'earlier_call';

/** All that the page does for a request. It can outlast its call, and knows nothing of what any call has been told. */
export class Work implements WorkHandle {
  readonly id = ++pageCalls().lastId;
  readonly live: LiveTool;
  readonly name: string;
  readonly isWrite: boolean;
  readonly owner: Owner | undefined;
  readonly person = thePerson();
  /** How often the person had acted when the call arrived. */
  readonly actionsBefore = this.person.actions.count;
  // Linked by hand, because `AbortSignal.any` retains each call for as long as the tool lives.
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  readonly waiters = new Set<Call>();
  private onEnded!: (outcome: Outcome) => void;
  readonly ended = new Promise<Outcome>((resolve) => (this.onEnded = resolve));

  stage: Stage = 'checking';
  onStage: (() => void) | undefined;
  onProgress: (() => void) | undefined;
  spot: Spot | undefined;
  /** The value that the person approved, and the tool as it was then. */
  approved: { live: LiveTool; value: unknown } | undefined;
  /** Whether its tool has been withdrawn. The user may have changed since. */
  isWithdrawn = false;
  latestProgress: string | undefined;
  private isCancelled = false;
  private interrupt: ((reason: unknown) => void) | undefined;
  liftDeadline!: () => void;
  private readonly lifted = new Promise<void>((resolve) => (this.liftDeadline = resolve));

  constructor(readonly call: Call) {
    this.live = call.live;
    this.owner = call.live.owner;
    this.name = call.live.tool.name;
    this.isWrite = isWrite(call.live.tool);
  }

  async run(steps: (work: Work) => unknown, onEnd: (outcome: Outcome) => void): Promise<void> {
    const { live, call } = this;
    const announceEnd = announceWork(this.id, this.name, call.input);
    allWorks().add(this);
    live.watchers.add(this.checkTool);
    void this.keepDeadline(live.tool.timeoutMs ?? WORK_MS);

    let outcome: Outcome;
    try {
      outcome = { outcome: 'success', result: await steps(this) };
    } catch (thrown) {
      outcome = this.outcomeOf(this.signal.aborted ? this.signal.reason : this.explain(thrown));
    }
    live.watchers.delete(this.checkTool);
    this.liftDeadline();
    allWorks().delete(this);
    onEnd(outcome);
    this.onEnded(outcome);
    announceEnd(outcome);
    if (outcome.outcome !== 'exception') return;
    // Whoever gets the exception as a rejection needs no log of it.
    if (live.tool.errors === 'throw') notify(live.tool.onError, outcome.error);
    else reportFault(live.tool, outcome.error);
  }

  private outcomeOf(error: unknown): Outcome {
    if (this.isCancelled) return { outcome: 'cancelled', error, ran: this.effect !== 'none' };
    return { outcome: isFailure(error) ? error.code : 'exception', error };
  }

  /** What was thrown, or the failure that the tool's `explainError` makes of it. */
  explain(error: unknown): unknown {
    // An agent would wait or try again for ever on such a code, if the app could give it.
    if (isFailure(error) && carriesTicket(error))
      return new ToolError(error.message, { data: error.data, cause: error.cause });
    const text = !isFailure(error) && !isMistake(error) && notify(this.live.tool.explainError, error);
    return typeof text === 'string' ? new ToolError(text, { cause: error }) : error;
  }

  get effect(): Effect {
    return STAGES[this.stage].effect;
  }

  /** Whether its handler has started, or its draft has opened. */
  get hasBegun(): boolean {
    return STAGES[this.stage].withdrawal !== 'stops';
  }

  enter(stage: Stage): void {
    // The stage in which it was stopped tells what has happened.
    if (this.signal.aborted) return;
    this.stage = stage;
    this.onStage?.();
    this.checkTool();
  }

  readonly progress = (text: string): void => {
    if (this.latestProgress === undefined) this.onProgress?.();
    this.latestProgress = abridge(String(text), MAX_PROGRESS);
  };

  stop(reason: unknown): void {
    this.interrupt?.(reason);
    this.controller.abort(reason);
  }

  cancel(reason: unknown): void {
    if (STAGES[this.stage].cancellation === 'keeps') return;
    this.isCancelled ||= !this.signal.aborted;
    this.stop(reason);
  }

  /** What the agent needs to know before it tries a work again that has ended in its present stage. */
  describeEffect(): string {
    const { effect, isWrite: writes, live } = this;
    if (effect === 'none') return live.tool.steps?.draft ? ' Its form was not saved.' : ' It did not run.';
    if (!writes) return '';
    if (effect === 'done') return ` ${DID_RUN}`;
    return ` ${live.tool.steps?.draft ? 'The form may have been saved, so check before trying again.' : MAY_HAVE_RUN} ${MAY_ARRIVE}`;
  }

  refuse(code: 'timeout' | 'unavailable', what: string): void {
    const message = `The tool "${this.name}" ${what}.${this.describeEffect()}`;
    // A DOMException, because that is what a handler's `fetch` is expected to reject with.
    this.stop(asFailure(new DOMException(message, code === 'timeout' ? 'TimeoutError' : 'AbortError'), code));
  }

  private async keepDeadline(timeoutMs: number) {
    const { waitedMs } = this.call;
    const isLate = waitedMs > 0 && waitedMs >= timeoutMs;
    if (!isLate && (await waitFor(this.lifted, { ms: timeoutMs - waitedMs }))) return;
    while (STAGES[this.stage].deadline === 'waits' && !isSuspended(this.live))
      if (await waitFor(this.lifted, { ms: RECHECK_MS })) return;
    if (STAGES[this.stage].deadline !== 'keeps')
      this.refuse('timeout', `did not answer within ${timeoutMs} ms`);
  }

  /** Acts on a withdrawal of the tool, if there has been one. */
  private readonly checkTool = (): void => {
    const { live, stage } = this;
    const { withdrawal, cancellation } = STAGES[stage];
    // A draft in a hidden `<Activity>` shows again with its form.
    if (!this.isWithdrawn && (live.open || (cancellation === 'keeps' && isOnlyHidden(live)))) return;
    this.isWithdrawn = true;
    const refuse = () => this.refuse('unavailable', 'is no longer available');
    const { cancelOnUnregister = !this.isWrite } = live.tool;
    if (cancelOnUnregister || withdrawal === 'stops') refuse();
    // Not at once: a submit handler may close its dialog first, and start the save after that.
    else if (withdrawal === 'closes') queueMicrotask(() => this.stage === stage && refuse());
  };

  throwIfStopped(): void {
    this.checkTool();
    if (this.signal.aborted) throw this.signal.reason;
  }

  wait<T>(step: T | PromiseLike<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.interrupt = reject;
      Promise.resolve(step).then(resolve, reject);
      this.throwIfStopped();
    });
  }
}
