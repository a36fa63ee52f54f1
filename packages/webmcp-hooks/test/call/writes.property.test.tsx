import { render } from '@testing-library/react';
import fc from 'fast-check';
import { startTransition, Suspense, useEffect, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import * as secondCopy from '../../src/index.ts?copy';
import { install, pause, tool } from '../helpers';

const DOUBLE_CLICK_MS = 500;
const WAYS = {
  ordinary: (update) => update(),
  late: (update) => pause().then(update),
  transition: (update) => startTransition(update),
  lateTransition: (update) => pause().then(() => startTransition(update)),
};
const write = fc
  .record({
    name: fc.constantFrom('write', 'write_by_copy', 'ask'),
    way: fc.constantFrom(...Object.keys(WAYS)),
    suspends: fc.boolean(),
    approves: fc.boolean(),
    later: fc.boolean(),
  })
  // A stated limit: nothing tells of a transition that starts after an await and then suspends.
  .map((each) => ({ ...each, suspends: each.suspends && each.way !== 'lateTransition' }));

/** A component that suspends for a moment when it first sees the id of a write that says so. */
function loadsFor(writes) {
  const data = new Map();
  return function Loads({ id }) {
    if (!writes[id]?.suspends || data.get(id) === true) return null;
    if (!data.has(id))
      data.set(
        id,
        pause(10).then(() => data.set(id, true)),
      );
    throw data.get(id);
  };
}

test('across transitions, suspension, approvals and two copies, each accepted write lands once', async () => {
  const agent = install();
  // The pause between two requests is hurried.
  const realSetTimeout = setTimeout;
  vi.stubGlobal('setTimeout', (run, ms) => realSetTimeout(run, ms === DOUBLE_CLICK_MS ? 5 : ms));

  const property = fc.asyncProperty(fc.array(write, { minLength: 2, maxLength: 8 }), async (writes) => {
    const Loads = loadsFor(writes);
    function Log({ confirm }) {
      const [log, setLog] = useState([]);
      const common = {
        serial: true,
        execute: async ({ id }) => (await WAYS[writes[id].way](() => setLog([...log, id])), id),
      };
      useWebMcp(tool({ ...common, name: 'write' }));
      secondCopy.useWebMcp(tool({ ...common, name: 'write_by_copy' }));
      useWebMcp(tool({ ...common, name: 'ask', confirm }));
      return [log.join(), <Loads key="data" id={log.at(-1)} />];
    }
    function App() {
      const { confirm, request } = useToolConfirmation();
      useEffect(() => request?.[writes[request.input.id].approves ? 'approve' : 'decline'](), [request]);
      return (
        <Suspense>
          <Log confirm={confirm} />
        </Suspense>
      );
    }

    const { container, unmount } = render(<App />);
    try {
      const calls = [];
      for (const [id, { name, later }] of writes.entries()) {
        if (later) await pause();
        calls.push(agent.call(name, { id }));
      }
      const expected = writes.map(({ name, approves }, id) => (name !== 'ask' || approves ? id : 'declined'));
      expect((await Promise.all(calls)).map((answer) => answer.code ?? answer)).toEqual(expected);
      const landed = container.textContent.split(',').filter(Boolean).map(Number);
      expect(landed.toSorted((a, b) => a - b)).toEqual(expected.filter(Number.isInteger));
    } finally {
      unmount();
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 20 });
});

test("with result, every answer holds its own write, and neither those nor the person's are lost", async () => {
  const agent = install();
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  const person = fc.constantFrom('none', 'before', 'during');
  const steps = fc.array(fc.tuple(write, person), { minLength: 2, maxLength: 8 });

  const property = fc.asyncProperty(steps, async (writes) => {
    const Loads = loadsFor(writes.map(([each]) => each));
    const page = {};
    function Log() {
      const [log, setLog] = useState([]);
      const append = (entry) => setLog((before) => [...before, entry]);
      useEffect(() => void (page.append = append));
      const common = {
        async execute({ id }) {
          const [{ way }, edits] = writes[id];
          if (edits === 'during') setTimeout(() => append(`person ${id}`));
          await WAYS[way](() => append(id));
        },
        result: () => log,
      };
      useWebMcp(tool({ ...common, name: 'write' }));
      secondCopy.useWebMcp(tool({ ...common, name: 'write_by_copy' }));
      useWebMcp(tool({ ...common, name: 'ask', confirm: () => pause().then(() => true) }));
      return [log.join(), <Loads key="data" id={log.findLast(Number.isInteger)} />];
    }

    const { container, unmount } = render(
      <Suspense>
        <Log />
      </Suspense>,
    );
    try {
      const calls = [];
      for (const [id, [{ name, later }, edits]] of writes.entries()) {
        if (later) await pause();
        if (edits === 'before') page.append(`person ${id}`);
        calls.push(agent.call(name, { id }));
      }
      for (const [id, answer] of (await Promise.all(calls)).entries()) expect(answer).toContain(id);
      const expected = writes.flatMap(([, edits], id) =>
        edits === 'none' ? `${id}` : [`${id}`, `person ${id}`],
      );
      await vi.waitFor(() =>
        expect(container.textContent.split(',').toSorted()).toEqual(expected.toSorted()),
      );
    } finally {
      unmount();
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 15 });
});
