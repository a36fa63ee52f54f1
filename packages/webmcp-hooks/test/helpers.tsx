import { act, renderHook } from '@testing-library/react';
import { onTestFinished, vi } from 'vitest';
import { useWebMcp } from 'webmcp-hooks';
import { installModelContext } from 'webmcp-hooks/testing';

export const UNSUPPORTED = { supported: false, registered: false, error: null };
export const UNREGISTERED = { supported: true, registered: false, error: null };
export const REGISTERED = { supported: true, registered: true, error: null };

/** Installs the shipped fake for one test. `registrations` lists every attempt to register. */
export function install(options = {}) {
  const registrations = [];
  const agent = installModelContext({
    ...options,
    onRegister(tool) {
      registrations.push(tool);
      return options.onRegister?.(tool);
    },
  });
  onTestFinished(agent.uninstall);
  return { ...agent, registrations, names: () => agent.tools.map(({ name }) => name) };
}

export const tool = (overrides = {}) => ({
  name: 'greet',
  description: 'Greets.',
  execute: () => 'hello',
  ...overrides,
});

const realSetTimeout = setTimeout;
export const pause = (ms = 0) => new Promise((resolve) => realSetTimeout(resolve, ms));

/** Lets pending answers of the host arrive, and React render them. */
export const settle = () => act(() => pause());

/** Mounts one tool. `update` re-renders it with further changes. */
export async function mountTool(overrides = {}, renderOptions = {}) {
  const view = renderHook((changes) => useWebMcp(tool({ ...overrides, ...changes })), renderOptions);
  await settle();
  await vi.dynamicImportSettled();
  return { ...view, update: view.rerender };
}

export function deferred() {
  const controls = {};
  controls.promise = new Promise((resolve, reject) => Object.assign(controls, { resolve, reject }));
  return controls;
}

/** A handler that runs until the test ends it. `started` resolves with its signal. */
export function slowHandler() {
  const started = deferred();
  const { promise, resolve, reject } = deferred();
  const execute = vi.fn((_input, { signal }) => {
    started.resolve(signal);
    return promise;
  });
  return { execute, started: started.promise, resolve, reject };
}

export const takeLogs = () => globalThis.capturedLogs.splice(0);

export const failure = (code, error) => ({ isError: true, code, error });
