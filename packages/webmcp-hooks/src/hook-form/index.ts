'use client';

import { useEffect, useId, useMemo, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { useBinding, type Agent } from '../forms/connection.js';
import { bind } from './binding.js';

/** What `useForm` returns, whatever its values are. */
interface AnyForm {
  control: object;
  handleSubmit: (...handlers: never[]) => unknown;
}

export interface HookForm<TForm extends AnyForm = UseFormReturn> {
  /** Put it on the `<form>`. It changes with each draft, so that uncontrolled inputs show their new values. */
  key: string;
  /** Use it in place of the form's own. It tells the agent what was saved, and saves once for a double click. */
  handleSubmit: TForm['handleSubmit'];
}

/**
 * Connects a form of react-hook-form to the tool of `useFormTool`, which may live in any component above it.
 * Without an `agent`, the form works as it always did. So a component that many forms share can call this too.
 */
export function useHookForm<TForm extends AnyForm>(agent: Agent | undefined, form: TForm): HookForm<TForm> {
  const [key, setKey] = useState(useId());
  const binding = useBinding(agent, ({ link }) => bind(link, form as unknown as UseFormReturn, key, setKey));
  const draft = agent?.draft;

  useEffect(() => binding?.listen(), [binding]);
  // After all other effects, and Strict Mode's replay of them. They subscribe field arrays, and unregister inputs.
  useEffect(() => queueMicrotask(() => binding?.show(draft)), [binding, draft]);
  useEffect(() => queueMicrotask(() => binding?.afterRemount(key)), [binding, key]);
  useEffect(() => (draft ? binding?.followOptions() : undefined), [binding, draft]);
  const { handleSubmit } = binding ?? form;
  return useMemo(() => ({ key, handleSubmit }), [key, handleSubmit]);
}
