import { useInsertionEffect, useMemo, useState } from 'react';
import type { InferredSettings, InputOf, ResultOf } from '../core/define-tool.js';
import type { Tool, WebMcpExecuteOptions } from '../core/tool/index.js';
import { createDrafts, guardsTyping, type FormLink } from '../forms/drafts.js';
import type { WebMcpState } from './internal/tracked-state.js';
import { useAgentView } from './use-agent-view.js';
import { useWebMcp } from './use-web-mcp.js';

export interface FormToolOptions<TInput = unknown, TIn extends object = object, TOut extends object = object>
  extends Omit<InferredSettings<TInput, TIn, TOut>, 'serial' | 'confirm' | 'basedOn'>, Pick<Tool, 'enabled'> {
  /**
   * Whether the form holds typing of the person's. `true` refuses new input, and `false` lets it replace a draft
   * that no call waits for. Default: what `usePlainForm` or `useHookForm` knows. Without that it is unknown, so new input opens only
   * if no draft is open, and `fill` runs only if there is no loose typing on the page.
   */
  dirty?: boolean | undefined;
  /** How long a call waits for the person before it is answered with `pending`. The draft stays. Default and maximum: 25,000. */
  timeoutMs?: number | undefined;
  /**
   * Puts the agent's input into the form. It may be async, and may refuse with a `ToolError`. Its signal
   * aborts when the draft closes. With an adapter, it only opens the form's page. Default: none.
   */
  fill?(this: void, input: InputOf<TInput, TIn>, options: WebMcpExecuteOptions): unknown;
}

export interface FormTool<TInput = unknown, TResult = unknown> extends WebMcpState {
  /** The input that the person is reviewing, or `null`. It comes from an agent, so show it as text. */
  draft: TInput | null;
  /**
   * Pass it the promise of your save, and get one with the same outcome. What it resolves with is the
   * agent's answer, if a draft is open. A rejection, or a `Response` that is not `ok`, leaves the draft open.
   */
  submit: <TSaved extends TResult>(save: TSaved | PromiseLike<TSaved>) => Promise<TSaved>;
  /** Closes the draft and answers `declined`, unless a save that has begun succeeds. If you pass it text, the agent reads that as the reason. */
  decline: (reason?: unknown) => void;
  /** For `usePlainForm` and `useHookForm`. It is no part of the API, and may change in any release. */
  link: FormLink;
}

const nothing = () => {};

/** Lets an agent fill in the app's own form. Only the person submits it, and the agent learns what was saved. */
export function useFormTool<
  TInput = unknown,
  const TIn extends object = object,
  const TOut extends object = object,
>(options: FormToolOptions<TInput, TIn, TOut>): FormTool<InputOf<TInput, TIn>, ResultOf<unknown, TOut>> {
  type Input = InputOf<TInput, TIn>;
  const [draft, showDraft] = useState<Input | null>(null);
  const [form] = useState(() => createDrafts<Input>(options, showDraft));
  useInsertionEffect(() => form.update(options));
  useAgentView(options.name, nothing, form.status);
  const tool: Tool<Input> = {
    ...options,
    timeoutMs: undefined,
    steps: { ...form.steps, draft: { pendingMs: options.timeoutMs }, guardsTyping: guardsTyping(options) },
    // The person's save takes the place of these, whatever options were spread in.
    execute: nothing,
    result: undefined,
  };
  const state = useWebMcp(tool as Tool);

  return useMemo(
    () => ({
      supported: state.supported,
      // Passed on unread, so that a form re-renders only for state that it uses.
      get registered() {
        return state.registered;
      },
      get error() {
        return state.error;
      },
      draft,
      submit: form.submit,
      decline: form.decline,
      link: form.link,
    }),
    [state, draft, form],
  );
}
