import { useEffect, useInsertionEffect } from 'react';
import { useBinding, type Agent } from '../forms/connection.js';
import { bindPlainForm, type PlainFormOptions, type Saving } from '../forms/plain-form.js';
import { useWebMcpSupported } from './use-web-mcp-supported.js';

export interface PlainForm<TSave extends Saving = Saving> {
  /** Put it on the `<form>`. */
  ref: (form: HTMLFormElement | null) => void;
  /** Use it in place of your own function: as the `action`, in `useActionState` or in `onSubmit`. */
  save: TSave;
}

const noRef = () => {};

/**
 * Connects a form that uses no form library to the tool of `useFormTool`, which may live in any component above it.
 * A draft goes into the controls by their `name`. Without an `agent`, the form works as it always did.
 */
export function usePlainForm<TSave extends Saving>(
  agent: Agent | undefined,
  options: PlainFormOptions<TSave>,
): PlainForm<TSave> {
  const supported = useWebMcpSupported();
  const binding = useBinding(agent, bindPlainForm);
  const draft = agent?.draft;
  useInsertionEffect(() => binding?.update(options));
  useEffect(() => binding?.show(draft), [binding, draft]);
  if (typeof options.save !== 'function' || typeof options.isSaved !== 'function')
    throw new TypeError(
      'usePlainForm needs `save` and `isSaved`, since an action can resolve although it has not saved. Write isSaved: (state) => !state?.error, or () => true if yours always throws.',
    );
  // A Server Action works before hydration only if the form gets that very function.
  return { ref: binding?.ref ?? noRef, save: supported && binding ? (binding.save as TSave) : options.save };
}
