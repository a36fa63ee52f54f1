import { routeOf } from '../page/address.js';
import { startDeadline, type Timer } from '../tool/deadline.js';
import { asFailure, isFailure, isOwnError, ToolError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { pageWork, type CallSummary, type Stage, type WorkHandle } from '../tool/page-work.js';
import { abridge } from '../tool/text.js';
import { isOnlyHidden, isSuspended, latestOptions } from './component.js';
import { announceWork, notify, type Outcome } from './events.js';
import { guardPersonsWork } from './guard.js';
import type { Spot } from './queue.js';

const DEFAULT_TIMEOUT_MS = 10 * 60_000;
const REMEMBER_WRITE_MS = 10 * 60_000;
const REMEMBER_READ_MS = 60_000;
/** How soon a deadline that passed during a render looks again. */
const RECHECK_MS = 100;
const MAX_PROGRESS = 300;

export const DID_RUN = 'The action did run, so do not repeat it.';

/** One request of an agent. */
export interface Call {
  live: LiveTool;
  input: unknown;
  signal: AbortSignal | undefined;
  /** The page's address when the call arrived. */
  href: string | undefined;
  /** How long it has waited for this half of the library to load. */
  waitedMs: number;
  /** Handed over, because importing it here would make it a chunk of its own for every app that uses `/page`. */
  versionOf: (value: unknown) => string;
}

export const allWorks = () => [...pageWork().works] as Work[];

/**
 * All that the page does for a request. It can outlast the call that started it, and later calls can wait for
 * it. Three things stop it: a caller's cancellation, its deadline and the withdrawal of its tool.
 */
export class Work implements WorkHandle {
  readonly live: LiveTool;
  readonly name: string;
  readonly input: unknown;
  readonly versionOf: Call['versionOf'];
  readonly isForm: boolean;
  readonly isWrite: boolean;
  /** The input as JSON text, taken before the app can change it. Later calls are compared with it. */
  sent = '';

  stage: Stage = 'checking';
  /** How many calls wait for it. */
  calls = 0;
  /** Its place in the queue, once it has taken one. */
  spot: Spot | undefined;
  isApproved = false;
  /** Whether the handler has started. For a form: whether the draft was saved. */
  ran = false;
  /** Whether an agent was told that it goes on. It is then never dropped for waiting too long. */
  isPromised = false;
  /** Whether its tool has been withdrawn. The user may have changed since, so later calls get no value from it. */
  isWithdrawn = false;
  private latestProgress: string | undefined;
  onFirstProgress: (() => void) | undefined;
  /** The page's count of writes when its answer was made. */
  writesSeen = 0;
  outcome: Outcome | undefined;
  readonly ended: Promise<void>;

  // Linked by hand, because `AbortSignal.any` retains each call for as long as the tool lives.
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private readonly route: string;
  private interrupt: ((reason: unknown) => void) | undefined;
  private resolveEnded!: () => void;
  private isCancelled = false;
  private wasJustWithdrawn = false;
  /** First the deadline, and after the end the time for which the outcome is kept. */
  private timer: Timer;

  constructor({ live, input, href, waitedMs, versionOf }: Call) {
    const { name, openDraft, annotations, timeoutMs = DEFAULT_TIMEOUT_MS } = live.tool;
    this.live = live;
    this.name = name;
    this.input = input;
    this.versionOf = versionOf;
    this.isForm = !!openDraft;
    this.isWrite = this.isForm || !annotations?.readOnlyHint;
    this.route = routeOf(href);
    this.ended = new Promise((resolve) => (this.resolveEnded = resolve));
    // A draft has no deadline. It stays until the person has dealt with it.
    if (this.isForm) return;
    if (waitedMs && waitedMs >= timeoutMs) this.onDeadline(timeoutMs);
    else this.timer = startDeadline(() => this.onDeadline(timeoutMs), timeoutMs - waitedMs);
  }

  /** Takes the work through these steps to its outcome. */
  async run(steps: () => unknown): Promise<void> {
    pageWork().works.add(this);
    this.live.works.add(this);
    const announceEnd = announceWork(this.name, this.input);
    try {
      this.outcome = { outcome: 'success', result: await steps() };
    } catch (thrown) {
      this.outcome = this.outcomeOf(this.signal.aborted ? this.signal.reason : this.explain(thrown));
    }
    if (!this.ran) this.writesSeen = pageWork().writes;
    this.stage = 'ended';
    this.liftDeadline();
    if (!this.calls) this.keepOutcome();
    announceEnd(this.outcome);
    this.resolveEnded();
  }

  private outcomeOf(error: unknown): Outcome {
    if (this.isCancelled) return { outcome: 'cancelled', error, ran: this.ran };
    if (isFailure(error)) return { outcome: error.code, error };
    notify(this.live.tool.onError, error);
    return { outcome: 'exception', error };
  }

  /** What was thrown, or the failure that the tool's `explainError` makes of it. */
  explain(error: unknown): unknown {
    const text = !isFailure(error) && !isOwnError(error) && notify(this.live.tool.explainError, error);
    return typeof text === 'string' ? new ToolError(text, { cause: error }) : error;
  }

  /** Keeps an outcome that no call has heard, unless nothing happened that the agent needs to know of. */
  keepOutcome(): void {
    const outcome = this.outcome!;
    const kind = outcome.outcome;
    const happened = kind === 'declined' || (this.ran && kind !== 'busy' && kind !== 'cancelled');
    if (!happened || !pageWork().works.has(this)) return this.forget();
    // A copy, because the app may go on changing the object that it returned.
    if (kind === 'success') outcome.result = JSON.parse(JSON.stringify(outcome.result));
    this.timer = setTimeout(() => this.forget(), this.isWrite ? REMEMBER_WRITE_MS : REMEMBER_READ_MS);
  }

  forget(): void {
    clearTimeout(this.timer);
    pageWork().works.delete(this);
    this.live.works.delete(this);
  }

  /** Whether another write has happened since it ended. */
  get isStale(): boolean {
    return !!this.outcome && this.writesSeen !== pageWork().writes;
  }

  /** Whether a later call can have any use for it. A read can simply run again. */
  get isCurrent(): boolean {
    if (this.signal.aborted && !this.outcome) return false;
    return this.isWrite || !(this.isWithdrawn || this.isStale);
  }

  /** Whether it has got as far as its handler, or its draft. */
  get hasStarted(): boolean {
    return this.ran || !['checking', 'asking', 'queued'].includes(this.stage);
  }

  private get hasDraftOnScreen(): boolean {
    return this.stage === 'reviewing' || this.stage === 'saving';
  }

  /** The latest progress, unless it may be another user's. */
  get sharedProgress(): string | undefined {
    return this.isWithdrawn || isSuspended(this.live) ? undefined : this.latestProgress;
  }

  /** What the view says of it. A write that is making its own answer is left out, since that may be the view. */
  summary(): CallSummary | undefined {
    const { name, stage, outcome, sharedProgress: progress } = this;
    if (outcome) return this.isCurrent && !this.calls ? { name, status: outcome.outcome } : undefined;
    if (!this.isWrite || stage === 'answering') return undefined;
    if (stage === 'asking' || stage === 'reviewing') return { name, status: 'waiting' };
    return this.hasStarted || this.isApproved
      ? { name, status: 'running', ...(progress && { progress }) }
      : undefined;
  }

  enter(stage: Stage): void {
    if (this.outcome) return;
    this.stage = stage;
    this.checkTool();
  }

  readonly progress = (text: string): void => {
    if (this.latestProgress === undefined) this.onFirstProgress?.();
    this.latestProgress = abridge(String(text), MAX_PROGRESS);
  };

  stop(reason: unknown): void {
    if (this.outcome) return;
    this.interrupt?.(reason);
    this.controller.abort(reason);
  }

  cancel(reason: unknown): void {
    this.isCancelled ||= !this.signal.aborted;
    this.stop(reason);
  }

  /** What the agent needs to know before it tries a stopped work again. */
  private describeEffect(): string {
    if (this.stage === 'saving') return ' The form may have been saved, so check before trying again.';
    if (!this.ran) return this.isForm ? ' Its form was not saved.' : ' It did not run.';
    if (!this.isWrite) return '';
    return this.stage === 'running'
      ? ' The action may have happened, so check before trying again.'
      : ` ${DID_RUN}`;
  }

  refuse(code: 'timeout' | 'unavailable', what: string): void {
    const message = `The tool "${this.name}" ${what}.${this.describeEffect()}`;
    // A DOMException, because that is what a handler's `fetch` is expected to reject with.
    this.stop(asFailure(new DOMException(message, code === 'timeout' ? 'TimeoutError' : 'AbortError'), code));
  }

  private onDeadline(timeoutMs: number) {
    // A handler that has finished in time must not time out because its update is slow to render.
    if (this.stage === 'rendering' && !isSuspended(this.live))
      this.timer = setTimeout(() => this.onDeadline(timeoutMs), RECHECK_MS);
    else this.refuse('timeout', `did not answer within ${timeoutMs} ms`);
  }

  liftDeadline(): void {
    clearTimeout(this.timer);
  }

  /** Acts on a withdrawal of the tool, if there has been one. */
  checkTool(): void {
    const { live } = this;
    if (live.open && !this.isWithdrawn) return;
    if (this.hasDraftOnScreen && !this.isWithdrawn && isOnlyHidden(live)) return;
    if (!this.isWithdrawn) {
      this.isWithdrawn = this.wasJustWithdrawn = true;
      queueMicrotask(() => (this.wasJustWithdrawn = false));
    }
    const refuse = () => this.refuse('unavailable', 'is no longer available');
    const { cancelOnUnregister = !this.isWrite } = live.tool;
    if (cancelOnUnregister || !this.hasStarted) refuse();
    // Not at once: a submit handler may close its dialog first, and start the save after that.
    else if (this.stage === 'reviewing') queueMicrotask(() => this.stage === 'reviewing' && refuse());
  }

  /**
   * Whether the component had gone before the handler finished. Ask as it finishes. If the handler's own last
   * update has unmounted the component, that was no more than a microtask ago.
   */
  get isOrphaned(): boolean {
    return !latestOptions(this.live) && !this.wasJustWithdrawn;
  }

  throwIfStopped(): void {
    this.checkTool();
    if (this.signal.aborted) throw this.signal.reason;
  }

  /** Throws if the work may no longer start. A write was meant for the page on which it arrived, unless `basedOn` judges it. */
  throwIfOutdated(): void {
    // A tool whose descriptor has become faulty is no longer registered, and has no schema to trust.
    if (this.live.descriptor.fault) this.refuse('unavailable', 'is no longer available');
    this.throwIfStopped();
    if (this.isWrite && !this.live.tool.basedOn && routeOf(globalThis.location?.href) !== this.route) {
      throw new ToolError(
        `The page changed while "${this.name}" was waiting, so it did not run. Look at what the page shows now before you call it again.`,
        { code: 'conflict' },
      );
    }
    guardPersonsWork(this.live.tool);
  }

  /** Waits for one step, but no longer than the work lives. */
  wait<T>(step: T | PromiseLike<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.interrupt = reject;
      Promise.resolve(step).then(resolve, reject);
      this.throwIfStopped();
    });
  }
}
