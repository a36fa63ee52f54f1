import type {
  Awaitable,
  Handler,
  HookSettings,
  InputOfSchema,
  InputSettings,
  WebMcpOptions,
} from './tool/options.js';
import type { StandardSchema } from './tool/standard-schema.js';

/** An explicit or annotated input type wins; without one, the schema decides. */
export type InputOf<TInput, TSchema extends object> = unknown extends TInput
  ? TSchema extends StandardSchema<unknown, infer TParsed>
    ? TParsed
    : object extends TSchema
      ? TInput
      : InputOfSchema<TSchema>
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
        : Awaited<ReturnType<WebMCP.ModelContextToolFromSchema<object, TSchema>['execute']>>);

/** The options that a tool's input schema types. */
export type InferredSettings<TInput, TIn extends object, TOut extends object> = InputSettings<
  NoInfer<InputOf<TInput, TIn>>,
  Usable<TIn>,
  Usable<TOut>
>;

/** A tool whose callbacks are typed by its schemas. */
export interface InferredTool<TInput, TResult, TIn extends object, TOut extends object, TGiven = never>
  extends
    InferredSettings<TInput, TIn, TOut>,
    Handler<InputOf<TInput, TIn>, Returned<TResult, TOut, TGiven>> {}

export type OptionName = keyof WebMcpOptions;

/** The handler's own type, where no output schema rules it: there is none, or `result` makes the answer. */
type Unruled<TResult, TOut, TGiven> = 'result' extends TGiven
  ? TResult
  : object extends TOut
    ? TResult
    : never;

/** What a handler returns. `Unruled` has a promise to itself, because only then is a union inferred for it. */
type Returned<TResult, TOut extends object, TGiven = never> =
  | Awaitable<ResultOf<never, TOut>>
  | Unruled<TResult, TOut, TGiven>
  | Promise<Unruled<TResult, TOut, TGiven>>;

/** A tool of a hook. `TGiven` is inferred as the names of the options that are given. */
export type InferredOptions<
  TInput,
  TResult,
  TIn extends object,
  TOut extends object,
  TGiven extends OptionName,
> = InferredTool<TInput, TResult, TIn, TOut, TGiven> &
  HookSettings<TResult, Awaitable<ResultOf<unknown, TOut>>> & {
    [TName in TGiven]?: unknown;
  };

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
