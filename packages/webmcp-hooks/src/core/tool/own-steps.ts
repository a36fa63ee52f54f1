// What a form, a navigation and the view bring to their calls, and what they get in return.
import type { Pause } from './pause.js';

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

/** A field that holds something which the person has entered and not saved. */
export interface LooseField {
  field: HTMLElement;
  /** Whether it is a select, a radio button or a checkbox. */
  isChoice: boolean;
  label: string | undefined;
  /** How a message names it. */
  words: string;
}

/** What the library has seen of the person who uses the page. */
export interface Person {
  /** Lasts while they are typing. */
  typing: Pause;
  looseTyping(): LooseField[];
  /** Throws `busy` if there is loose typing, apart from that in the fields for which `isSafe` is true. */
  refuseIfTyping(isSafe?: (field: Element) => boolean): void;
  /** From now on, what those fields hold does not count. */
  discardTyping(): void;
  /** Call it as a save of this form begins, or of the one just submitted. Call its result if the save succeeds. */
  beginSave(form?: Element | null): () => void;
  /** Call it before a write, which may take the text of a filter out of the address again. */
  noteAddress(): void;
  /** How often they have clicked, pressed a key or gone back, and when they last did. */
  actions: { count: number; at: number };
  /** Whether the query has changed after one of their actions, leaving aside this many of the first. */
  hasChangedQuery(afterActions: number): boolean;
  /** Call it just before a request or a draft shows. Returns the function to call when that has gone. */
  guardAgainstStrayKeys(): () => void;
}
