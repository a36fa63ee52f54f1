// What a form, a navigation and the view bring to their calls, and what they get in return.
import type { Person } from '../person/person.js';

export interface OwnSteps<TInput = unknown> {
  /** Runs with the guard. It throws to refuse the work, or gives something that the person makes it wait for. */
  check?(input: TInput, work: WorkHandle): PromiseLike<unknown> | undefined;
  /** Takes the place of the handler. `recheck` runs the guard again, after a wait of its own. */
  run(input: TInput, work: WorkHandle, recheck: () => Promise<void>): unknown;
  /** The answer of a call that has waited in vain. Without it, such a call fails. */
  answerAnyway?(): unknown;
  /** Marks work that the person finishes. It says how long a call waits before it gets `pending`. */
  draft?: { pendingMs: number | undefined };
  /** Whether `check` refuses loose typing. Agents then see the field `discardTyping`. */
  guardsTyping?: boolean;
  /** Whether an element is a part of the tool's own form, which a call does not leave behind. */
  contains?(this: void, element: Element): boolean;
  /** Whether `run` itself waits for the router. */
  opensPage?: boolean;
}

/** A work, as those steps see it. The class `Work` describes each member. */
export interface WorkHandle {
  readonly name: string;
  readonly signal: AbortSignal;
  readonly person: Person;
  /** The hook that offers the tool. */
  readonly owner: object | undefined;
  readonly waiters: ReadonlySet<unknown>;
  enter(stage: 'reviewing' | 'saving' | 'correcting' | 'rendering'): void;
  progress(this: void, text: string): void;
  explain(error: unknown): unknown;
}
