// These count work. What it takes in time is in the benchmark.
import { fireEvent, render, renderHook, screen } from '@testing-library/react';
import * as React from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useWebMcp } from 'webmcp-hooks';
import { install, installOnClock, mountTool, pass, pause, slowHandler, tool } from '../helpers';

const { useEffect, useState, useSyncExternalStore } = React;

/** Mounts a counter. `write` gets the function that adds one. */
async function mountCounter(write, below) {
  const page = { renders: 0 };
  function Counter() {
    const [count, setCount] = useState(0);
    React.useLayoutEffect(() => {
      page.renders++;
    });
    useWebMcp(tool({ execute: () => write(() => setCount(count + 1)), result: () => count }));
    return below;
  }
  render(<Counter />);
  // Not in `act()`, which would never end beside a store that ticks.
  await pause();
  page.renders = 0;
  return page;
}

test.each([
  ['at once', (add) => add()],
  ['after an await', (add) => pause(5).then(add)],
  ['before an await', (add) => (add(), pause(60))],
])('a write that sets state %s renders its component once', async (_when, write) => {
  const agent = install();
  const page = await mountCounter(write);
  expect([await agent.call('greet'), page.renders]).toEqual([1, 1]);
});

test('a store that never stops ticking holds no write up', async () => {
  const agent = install();
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  let ticks = 0;
  function subscribe(onTick) {
    const timer = setInterval(() => onTick(ticks++), 1);
    return () => clearInterval(timer);
  }
  function Clock() {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6);
    return useSyncExternalStore(subscribe, () => ticks);
  }
  const page = await mountCounter((add) => add(), <Clock />);
  const answers = await Promise.all(Array.from({ length: 8 }, () => agent.call('greet')));
  expect([answers, page.renders]).toEqual([[1, 2, 3, 4, 5, 6, 7, 8], 8]);
});

test('result sees state that effects derive in several steps, also if the handler ends just after the commit', async () => {
  const agent = install();
  renderHook(() => {
    const [step, setStep] = useState(0);
    const [onCommit] = useState(() => new Set());
    React.useLayoutEffect(() => onCommit.forEach((resolve) => resolve()));
    useEffect(() => {
      // oxlint-disable-next-line react/set-state-in-effect -- the chain of effects is what is tested
      if (step && step < 4) setStep(step + 1);
    }, [step]);
    const execute = () => pause().then(() => new Promise((resolve) => (onCommit.add(resolve), setStep(1))));
    useWebMcp(tool({ execute, result: () => step }));
  });
  expect(await agent.call('greet')).toBe(4);
});

test("React's slot for transitions is as it was, once no handler is being watched", async () => {
  const ofReact19 = React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
  const slots = ofReact19 ?? React.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED.ReactCurrentBatchConfig;
  const slot = () => Object.getOwnPropertyDescriptor(slots, ofReact19 ? 'T' : 'transition');
  const agent = install();
  const [first, second] = [slowHandler(), slowHandler()];
  await mountTool({ execute: first.execute, serial: false });
  await mountTool({ name: 'other', execute: second.execute, serial: false });
  const calls = [agent.call('greet'), agent.call('other')];
  await second.started;
  first.resolve();
  await calls[0];
  expect(slot()).toHaveProperty('set');
  second.resolve();
  await calls[1];
  expect(slot()).toEqual({ value: null, writable: true, enumerable: true, configurable: true });
});

test("uninstalling the kit while a handler hangs leaves no timer of the library's", async () => {
  const agent = installOnClock();
  await mountTool({ execute: slowHandler().execute });
  await agent.send('greet');
  await agent.send('greet', { other: true });
  await pass(200);
  agent.uninstall();
  // jsdom reports the removal of the stored write with a timer of its own, which has no delay.
  await pass(0);
  expect(vi.getTimerCount()).toBe(0);
});

test('a key reads no field but its own, however many the person has been in', async () => {
  install();
  await mountTool();
  render(Array.from({ length: 50 }, (_, index) => <input key={index} />));
  const fields = screen.getAllByRole('textbox');
  const press = (field, value) => (fireEvent.keyDown(field), fireEvent.input(field, { target: { value } }));
  for (const field of fields) press(field, 'a');
  const reads = fields
    .slice(1)
    .flatMap((field) => ['value', 'isConnected'].map((key) => vi.spyOn(field, key, 'get')));
  onTestFinished(() => reads.forEach((read) => read.mockRestore()));
  press(fields[0], 'ab');
  expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
});
