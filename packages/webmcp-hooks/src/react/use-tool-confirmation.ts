import { useCallback, useEffect, useState } from 'react';
import type { WebMcpConfirmOptions } from '../core/tool/options.js';
import { createRequests, type ToolConfirmationRequest } from './internal/requests.js';

export interface ToolConfirmationOptions {
  /** How long a request shows before it counts as declined. Default: 300,000, which is 5 minutes. */
  timeoutMs?: number | undefined;
}

export interface ToolConfirmation<TInput = unknown> {
  /** Pass this as a tool's `confirm`. */
  confirm: (input: TInput, options: WebMcpConfirmOptions) => Promise<boolean>;
  /** The oldest open request, for your dialog to show. The next one shows 500 ms after an answer, once the person has stopped typing. */
  request: ToolConfirmationRequest<TInput> | null;
}

/**
 * Lets the person approve calls in a dialog of your own. An agent that can click can click Approve,
 * so this is consent, not authorisation.
 */
export function useToolConfirmation<TInput = unknown>({
  timeoutMs = 300_000,
}: ToolConfirmationOptions = {}): ToolConfirmation<TInput> {
  const [request, show] = useState<ToolConfirmationRequest<TInput> | null>(null);
  const [requests] = useState(() => createRequests(show));
  useEffect(() => requests.mount(), [requests]);
  const confirm = useCallback<ToolConfirmation<TInput>['confirm']>(
    (input, options) => requests.ask(input, options, timeoutMs),
    [requests, timeoutMs],
  );
  return { confirm, request };
}
