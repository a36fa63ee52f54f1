/// <reference types="webmcp-types" preserve="true" />
import type { OwnSteps } from './own-steps.js';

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

/** A tool, as `registerTool` takes it. */
export interface WebMcpTool<TInput = unknown, TResult = unknown> extends ToolSettings {
  /** A JSON Schema, or a Standard Schema that can describe itself as one. Default: any input. */
  inputSchema?: object | null | undefined;
  /** The same two kinds, for results. Default: any result. */
  outputSchema?: object | undefined;
  /** Runs after validation. Only `true` lets the handler run. Default: nobody is asked. */
  confirm?(this: void, input: TInput, options: WebMcpConfirmOptions): boolean | Promise<boolean>;
  /**
   * What the call would overwrite or relies on: the name of a part of the view, or a function that returns one record.
   * The call runs only if the agent sends its version as `ifVersion`, and otherwise answers `conflict`. Default: none,
   * for a write that overwrites nothing.
   */
  basedOn?: string | Callback<TInput> | undefined;
  /** The handler. Returns a JSON value or a promise of one. Required. */
  execute(this: void, input: TInput, options: WebMcpExecuteOptions): TResult | Promise<TResult>;
}

// The type of a method, so that tools with different inputs and results fit into one list.
type Callback<TValue> = { method(this: void, value: TValue): unknown }['method'];

/** A tool, as the hooks take it. */
export interface WebMcpOptions<TInput = unknown, TResult = unknown> extends WebMcpTool<TInput, TResult> {
  /** `false` withdraws the tool. Default: `true`. */
  enabled?: boolean | undefined;
  /**
   * Makes the agent's answer from the state that the handler caused. It runs after React has committed the
   * handler's updates, and gets what the handler returned. Default: the handler's return value is the answer.
   */
  result?: Callback<TResult> | undefined;
}

/** A tool, with what only the library's own kinds of tool set. */
export interface Tool<TInput = unknown, TResult = unknown> extends WebMcpOptions<TInput, TResult> {
  /** Why its options cannot work. A hook must not throw in render, so this becomes its `error`. */
  fault?: Error | undefined;
  steps?: OwnSteps<TInput>;
}
