import { act, renderHook } from '@testing-library/react';
import { lazy } from 'react';
import { expect, onTestFinished, vi } from 'vitest';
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

/** Moves a fake clock on, and lets React render what comes of it. */
export const pass = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms));

/** Installs the fake on a fake clock. `send` gives a call whose `answer` is `'waiting'` until it has one. */
export function installOnClock() {
  const agent = install();
  vi.useFakeTimers();
  async function send(name, input = {}) {
    const caller = new AbortController();
    const call = { answer: 'waiting', cancel: () => act(async () => caller.abort('cancelled')) };
    const hear = (answer) => (call.answer = answer);
    const { execute } = agent.registrations.findLast((each) => each.name === name);
    await act(async () => void execute(input, caller).then(hear, hear));
    return call;
  }
  return { ...agent, send };
}

/** A part of a page that suspends until the test calls `load`. */
export function slowPart() {
  const { promise, resolve } = deferred();
  return { Part: lazy(() => promise), load: () => act(async () => resolve({ default: () => null })) };
}

export const READ = { annotations: { readOnlyHint: true } };
export const matching = (code, pattern) => failure(code, expect.stringMatching(pattern));

export const pending = (pattern) => ({
  ...matching('pending', pattern),
  data: { waitTicket: expect.any(String) },
});
export const earlierCall = (pattern, data) => ({
  ...matching('earlier_call', pattern),
  data: { ...data, goAheadTicket: expect.any(String) },
});

/** The input with a ticket from the answer that a call has got. */
export const toWait = ({ answer }, input) => ({ ...input, callTicket: answer.data.waitTicket });
export const toGoAhead = ({ answer }, input) => ({ ...input, callTicket: answer.data.goAheadTicket });

/** A schema as it is published for a tool that takes tickets. */
export const withTicketField = (schema = {}) => ({
  type: 'object',
  ...schema,
  properties: { ...schema.properties, callTicket: { type: 'string', description: expect.any(String) } },
});

export const LEDGER = 'webmcp-hooks.ledger';

/** Leaves the storage as another page of this tab would, and shows this page after that one. */
export function arriveWith(stored) {
  if (stored) sessionStorage.setItem(LEDGER, stored);
  dispatchEvent(new Event('pageshow'));
}

let pages = 0;

/** Ends the page as a reload does. `end` must unmount it and uninstall its fake. The browser tests reload for real. */
export function reload(end) {
  dispatchEvent(new Event('pagehide'));
  const stored = sessionStorage.getItem(LEDGER)?.replaceAll('"id":"', `"id":"page${++pages}`);
  end();
  arriveWith(stored);
}

export const go = (address) => history.pushState(null, '', address);

/** What a Server Action rejects with when it redirects. The browser tests run Next.js itself. */
export const redirect = (to) =>
  Object.assign(new Error('NEXT_REDIRECT'), { digest: `NEXT_REDIRECT;push;${to};307;` });

/** Radix measures its controls, which jsdom cannot. */
export function stubResizeObserver() {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      unobserve() {}
      disconnect() {}
    },
  );
}
