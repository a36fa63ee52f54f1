/// <reference types="webmcp-types" preserve="true" />
import type { Person } from '../person/person.js';

export type Awaitable<T> = T | Promise<T>;

/** The type of the values that a JSON Schema allows as input. */
export type InputOfSchema<TSchema extends object> = Parameters<
  WebMCP.ModelContextToolFromSchema<TSchema>['execute']
>[0];

export interface WebMcpExecuteOptions {
  /** Aborts when the caller cancels, at the deadline, and on withdrawal with `cancelOnUnregister`. */
  signal: AbortSignal;
  /** Says how far a long job has got, for an agent that is told to keep waiting. Other writes may run from then on. */
  progress: (text: string) => void;
}

export interface WebMcpConfirmOptions {
  /** Aborts when the call no longer needs an answer. */
  signal: AbortSignal;
  /** The name of the tool that asks. */
  name: string;
}

/** What a tool has besides its schemas and the callbacks that they type. */
export interface ToolSettings {
  /** Unique in the document: 1 to 128 ASCII letters, digits, `_`, `-` or `.`. Required. */
  name: string;
  /** Tells an agent what the tool does and when to use it. Required. */
  description: string;
  /** A label for people. Default: none. */
  title?: string | undefined;
  /** Hints for agents. They authorise nothing. Default: none. */
  annotations?: WebMCP.ToolAnnotations | undefined;
  /** Further secure origins that may discover the tool. Default: none. */
  exposedTo?: readonly string[] | undefined;
  /**
   * The deadline of the work for a call, counted from its arrival. It holds even if the handler ignores its
   * signal. Default: 10 minutes, but 25,000 for a read that has no `confirm`.
   */
  timeoutMs?: number | undefined;
  /** Whether withdrawal aborts running calls and discards their results. Default: the tool's `readOnlyHint`. */
  cancelOnUnregister?: boolean | undefined;
  /**
   * Whether a failure is returned as `{ isError, code, error }` or rejects the call. The browser
   * hides the message of a rejection from in-page agents. Default: `'result'`.
   */
  errors?: 'result' | 'throw' | undefined;
  /** Hears unexpected exceptions, but no cancellation and no `ToolError`. Default: none. */
  onError?(this: void, error: unknown): void;
  /**
   * Turns an exception of your own code into text for the agent. A string makes it a `failed` failure,
   * and anything else leaves it unexpected. Default: none.
   */
  explainError?(this: void, error: unknown): unknown;
  /** `false` publishes the schemas without enforcing them. Default: `true`. */
  validate?: boolean | undefined;
  /**
   * Whether calls wait their turn in the page's one queue. The next one starts only after React has
   * committed the updates of this one. Default: `true`, but `false` for a tool with `readOnlyHint` and no `result`.
   */
  serial?: boolean | undefined;
  /**
   * Whether the tool may open another page, as a Server Action that redirects does. It is then `busy` while the
   * person has unsaved work, as a navigation is. Default: `false`.
   */
  leavesPage?: boolean | undefined;
}

/** The options that depend on a tool's input. `TIn` and `TOut` are the types of its two schemas. */
export interface InputSettings<TInput, TIn = object, TOut = object> extends ToolSettings {
  /** A JSON Schema, or a Standard Schema that can describe itself as one. Default: any input. */
  inputSchema?: TIn | null | undefined;
  /** The same two kinds, for results. Default: any result. */
  outputSchema?: TOut | undefined;
  /** Runs after validation. Only `true` lets the handler run. Default: nobody is asked. */
  confirm?: Callback<[input: TInput, options: WebMcpConfirmOptions], Awaitable<boolean>> | undefined;
  /**
   * What the call would overwrite or relies on: the name of a part of the view, or a function that returns one record.
   * The call runs only if the agent sends its version as `ifVersion`, and otherwise answers `conflict`. Default: none,
   * for a write that overwrites nothing.
   */
  basedOn?: string | Callback<[input: TInput]> | undefined;
}

// The type of a method, so that tools with different inputs and results fit into one list.
type Callback<TArgs extends unknown[], TResult = unknown> = {
  method(this: void, ...args: TArgs): TResult;
}['method'];

export interface Handler<TInput, TReturned> {
  /** The handler. Without `result`, it returns the answer: a JSON value or a promise of one. Required. */
  execute(this: void, input: TInput, options: WebMcpExecuteOptions): TReturned;
}

/** What only the tools of a hook have. */
export interface HookSettings<TResult, TAnswer = unknown> {
  /** `false` withdraws the tool. Default: `true`. */
  enabled?: boolean | undefined;
  /**
   * Makes the agent's answer from the state that the handler caused. It runs after React has committed the
   * handler's updates, and gets what the handler returned. Default: the handler's return value is the answer.
   */
  result?: Callback<[returned: TResult], TAnswer> | undefined;
}

/** A tool, as `registerTool` takes it. */
export interface WebMcpTool<TInput = unknown, TResult = unknown>
  extends InputSettings<TInput>, Handler<TInput, Awaitable<TResult>> {}

/** A tool, as the hooks take it. */
export interface WebMcpOptions<TInput = unknown, TResult = unknown>
  extends WebMcpTool<TInput, TResult>, HookSettings<TResult> {}

/** A tool, with what only the library's own kinds of tool set. */
export interface Tool<TInput = unknown, TResult = unknown> extends WebMcpOptions<TInput, TResult> {
  /** Why its options cannot work. A hook must not throw in render, so this becomes its `error`. */
  fault?: Error | undefined;
  steps?: OwnSteps<TInput>;
}

// What a form, a navigation and the view bring to their calls, and what they get in return.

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

/** The part of the class `Work` that those steps may use. */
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
