import { cleanup } from '@testing-library/react';
import { afterEach, assert, beforeEach, vi } from 'vitest';

// Every test also proves that nothing is logged, unless it takes the lines with `takeLogs`.
beforeEach(() => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const logs = [];
  vi.stubGlobal('capturedLogs', logs);
  for (const level of ['error', 'warn', 'log']) console[level] = (line) => logs.push(String(line));
});

afterEach(() => {
  const logs = globalThis.capturedLogs;
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  globalThis.history?.replaceState(null, '', '/');
  assert.deepEqual(logs, []);
});

// React 18 sets `window.event` for a moment. Vitest's copy of that property would keep the value for good.
if (globalThis.jsdom) {
  Object.defineProperty(globalThis, 'event', {
    configurable: true,
    get: () => globalThis.jsdom.window.event,
    set(value) {
      Object.defineProperty(globalThis, 'event', { value, configurable: true, writable: true });
    },
  });
}
