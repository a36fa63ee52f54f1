import type { StandardSchema } from './tool/standard-schema.js';
import type {
  ToolSettings,
  WebMcpConfirmOptions,
  WebMcpExecuteOptions,
  WebMcpOptions,
} from './tool/options.js';

type Handler<TIn extends object, TOut extends object> = WebMCP.ModelContextToolFromSchema<
  TIn,
  TOut
>['execute'];

/** An explicit or annotated input type wins; without one, the schema decides. */
export type InputOf<TInput, TSchema extends object> = unknown extends TInput
  ? TSchema extends StandardSchema<unknown, infer TParsed>
    ? TParsed
    : object extends TSchema
      ? TInput
      : Parameters<Handler<TSchema, object>>[0]
  : TInput;

/** Turns a Zod 3 schema into a compile error that names the cure. It could never be registered. */
export type Usable<TSchema> = TSchema & {
  readonly _parse?: 'Zod 3 cannot describe itself as JSON Schema. Use Zod 4.2 or later.';
};

type Literal = '' | 0 | boolean | Literal[] | { [key: string]: Literal };

/**
 * Always `never`. While the schema is still being inferred, it stops TypeScript from widening a returned
 * `'on'` to `string`, which no enum in that schema would accept.
 */
type KeepLiterals<TSchema> = keyof TSchema extends PropertyKey ? never : Literal;

/** An output schema decides the result type; without one, the handler does. */
export type ResultOf<TResult, TSchema extends object> =
  | KeepLiterals<TSchema>
  | (TSchema extends StandardSchema<infer TAccepted>
      ? TAccepted
      : object extends TSchema
        ? TResult
        : Awaited<ReturnType<Handler<object, TSchema>>>);

/** A tool whose callbacks are typed by its schemas. */
export interface InferredTool<TInput, TResult, TIn extends object, TOut extends object> extends ToolSettings {
  /** A JSON Schema, or a Standard Schema that can describe itself as one. Default: any input. */
  inputSchema?: Usable<TIn> | null | undefined;
  /** The same two kinds, for results. Default: any result. */
  outputSchema?: Usable<TOut> | undefined;
  /** Runs after validation. Only `true` lets the handler run. Default: nobody is asked. */
  confirm?:
    | ((input: NoInfer<InputOf<TInput, TIn>>, options: WebMcpConfirmOptions) => boolean | Promise<boolean>)
    | undefined;
  /**
   * What the call would overwrite or relies on: the name of a part of the view, or a function that returns one record.
   * The call runs only if the agent sends its version as `ifVersion`, and otherwise answers `conflict`. Default: none,
   * for a write that overwrites nothing.
   */
  basedOn?: string | ((input: NoInfer<InputOf<TInput, TIn>>) => unknown) | undefined;
  /** The handler. Returns a JSON value or a promise of one. Required. */
  execute(input: InputOf<TInput, TIn>, options: WebMcpExecuteOptions): Returned<TResult, TOut>;
}

export type OptionName = keyof WebMcpOptions;

/** The handler's own type, where no output schema rules it: there is none, or `result` makes the answer. */
type Unruled<TResult, TOut, TGiven> = 'result' extends TGiven
  ? TResult
  : object extends TOut
    ? TResult
    : never;

/** What a handler returns. `Unruled` has a promise to itself, because only then is a union inferred for it. */
type Returned<TResult, TOut extends object, TGiven = never> =
  | ResultOf<never, TOut>
  | Promise<ResultOf<never, TOut>>
  | Unruled<TResult, TOut, TGiven>
  | Promise<Unruled<TResult, TOut, TGiven>>;

/** A tool of a hook. `TGiven` is inferred as the names of the options that are given. */
export type InferredOptions<
  TInput,
  TResult,
  TIn extends object,
  TOut extends object,
  TGiven extends OptionName,
> = HookTool<TInput, TResult, TIn, TOut, TGiven> & { [TName in TGiven]?: unknown };

interface HookTool<TInput, TResult, TIn extends object, TOut extends object, TGiven>
  extends Omit<InferredTool<TInput, TResult, TIn, TOut>, 'execute'>, Pick<WebMcpOptions, 'enabled'> {
  /** The handler. Without `result`, it returns the answer: a JSON value or a promise of one. Required. */
  execute(input: InputOf<TInput, TIn>, options: WebMcpExecuteOptions): Returned<TResult, TOut, TGiven>;
  /**
   * Makes the agent's answer from the state that the handler caused. It runs after React has committed the
   * handler's updates, and gets what the handler returned. Default: the handler's return value is the answer.
   */
  result?: ((returned: TResult) => ResultOf<unknown, TOut> | Promise<ResultOf<unknown, TOut>>) | undefined;
}

/** Returns the tool unchanged. It keeps type inference for a tool declared apart from its hook. */
export function defineTool<
  TInput = unknown,
  TResult = unknown,
  const TIn extends object = object,
  const TOut extends object = object,
  TGiven extends OptionName = never,
>(
  tool: InferredOptions<TInput, TResult, TIn, TOut, TGiven>,
): WebMcpOptions<InputOf<TInput, TIn>, 'result' extends TGiven ? TResult : ResultOf<TResult, TOut>> {
  return tool as never;
}
