import { act, render } from '@testing-library/react';
import fc from 'fast-check';
import { useEffect, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { useFormTool, useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { subscribeToCalls } from 'webmcp-hooks/core';
import { deferred, install, tool } from '../helpers';

const kinds = (weight, ...names) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constantFrom(...names), pick: fc.nat(9) }),
});
const step = fc.oneof(
  kinds(5, 'request'),
  kinds(5, 'repeat'),
  kinds(5, 'finish', 'approve', 'save'),
  kinds(4, 'wait'),
  kinds(4, 'progress', 'decline', 'cancel', 'remount', 'edit'),
);

function Page({ world }) {
  const [log, setLog] = useState([]);
  const { confirm, request } = useToolConfirmation();
  const form = useFormTool({ name: 'form', description: 'A form.' });
  async function execute({ id }, options) {
    await world.run(id, options);
    setLog((before) => [...before, id]);
    return id;
  }
  useWebMcp(tool({ name: 'write', execute, result: (id) => ({ id, isShown: log.includes(id) }) }));
  useWebMcp(tool({ name: 'buy', confirm, execute, result: (id) => ({ id, isShown: log.includes(id) }) }));
  useEffect(() => void Object.assign(world, { request, form, log, setLog }), [world, request, form, log]);
  return null;
}

/**
 * Each request has an input of its own. The agent repeats it only after `pending`, as it is told to, so
 * whatever it does, the action of one request must happen at most once.
 */
async function play(steps, codes) {
  const agent = install();
  const requests = [];
  const faults = [];
  const events = [];
  const unsubscribe = subscribeToCalls((event) => events.push(event));
  let mounts = 0;
  let edits = 0;

  const holdsTurn = ({ run }) =>
    run && !run.isOver && !run.isLong && !run.signal.aborted && Date.now() - run.at < 25_000;
  const world = {
    run(id, options) {
      const request = requests[id];
      if (request.run) faults.push(`${id} ran twice`);
      if (request.name === 'buy' && !request.isApproved) faults.push(`${id} ran unapproved`);
      if (requests.some(holdsTurn)) faults.push(`${id} overlapped`);
      if (request.answer !== undefined && request.answer.code !== 'pending')
        faults.push(`${id} ran after its answer`);
      request.run = { ...deferred(), ...options, at: Date.now() };
      return request.run.promise;
    },
  };
  const view = render(<Page key={mounts} world={world} />);

  function check(request, answer, sentAt) {
    const { id, run, isSaved, isDeclined, mountsAtStart, mountsAtCall } = request;
    const happened = !!(run?.isOver || isSaved);
    const expectThat = (isTrue, what) => isTrue || faults.push(`${id}: ${what}: ${JSON.stringify(answer)}`);
    codes.add(answer.code ?? (answer.id === undefined ? answer : 'success'));
    expectThat(Date.now() - sentAt <= 25_000, 'late');
    const value = answer.isError ? answer.data : answer;
    if (value?.id !== undefined) {
      expectThat(happened && value.id === id && value.isShown, 'untrue success');
      expectThat(request.mountsAtStart === mountsAtCall || mountsAtStart === undefined, 'leaked');
    }
    if (/It did not run|not saved|changed nothing/.test(answer.error))
      expectThat(!run && !isSaved, 'it did run');
    if (/did run|succeeded|saved the form/.test(answer.error)) expectThat(happened, 'it did not run');
    if (answer.code === 'declined')
      expectThat(isDeclined || answer.error.startsWith('Nobody'), 'nobody declined');
  }

  function send(request) {
    const sentAt = Date.now();
    const isUnderWay = events.filter(({ input }) => input.id === request.id).length === 1;
    const mayHaveOutcome = request.run || request.isSaved || request.isDeclined;
    if (!isUnderWay && !mayHaveOutcome) request.mountsAtStart = mounts;
    Object.assign(request, { answer: undefined, caller: new AbortController(), mountsAtCall: mounts });
    const hear = (answer) => check(request, (request.answer = answer), sentAt);
    const { execute } = agent.registrations.findLast(({ name }) => name === request.name);
    void execute({ id: request.id }, request.caller).then(hear, hear);
  }
  const choose = (pick, isFit) => requests.filter(isFit).at(pick % (requests.filter(isFit).length || 1));
  const running = (pick) => choose(pick, ({ run }) => run && !run.isOver)?.run;

  const actions = {
    request: (pick) =>
      send(requests[requests.push({ id: requests.length, name: ['write', 'buy', 'form'][pick % 3] }) - 1]),
    repeat(pick) {
      const request = choose(pick, ({ answer }) => answer?.code === 'pending');
      if (request) send(request);
    },
    cancel: (pick) => choose(pick, ({ answer }) => !answer)?.caller.abort('cancelled'),
    finish: (pick) => Object.assign(running(pick) ?? {}, { isOver: true }).resolve?.(),
    progress: (pick) => Object.assign(running(pick) ?? {}, { isLong: true }).progress?.('Half'),
    approve() {
      if (world.request) requests[world.request.input.id].isApproved = true;
      world.request?.approve();
    },
    decline() {
      const { request, form } = world;
      const declined = requests[(request?.input ?? form.draft)?.id];
      if (declined) declined.isDeclined = true;
      (request ?? form).decline();
    },
    save() {
      const id = world.form.draft?.id;
      if (requests[id]?.isSaved) faults.push(`${id} was saved twice`);
      if (requests[id]) requests[id].isSaved = true;
      void world.form.submit({ id, isShown: true });
    },
    edit: () => (edits++, world.setLog((before) => [...before, 'person'])),
    remount: () => ((edits = 0), view.rerender(<Page key={++mounts} world={world} />)),
    // To the next timer only, because React renders nothing inside one `act`.
    wait: () => vi.advanceTimersToNextTimerAsync(),
  };

  try {
    const startedAt = Date.now();
    for (const { kind, pick } of steps) {
      // Outcomes are kept for 10 minutes. A repeat after that is a new request.
      if (Date.now() - startedAt < 590_000) await act(async () => actions[kind](pick));
    }
    await act(() => vi.advanceTimersByTimeAsync(25_000));
    expect([faults, requests.filter(({ answer }) => !answer)]).toEqual([[], []]);
    expect(world.log.filter((entry) => entry === 'person')).toHaveLength(edits);
  } finally {
    view.unmount();
    agent.uninstall();
    await vi.advanceTimersByTimeAsync(0);
    unsubscribe();
  }
  const idsOf = (wanted) =>
    events.flatMap(({ type, id }) => (type === wanted ? id : [])).sort((a, b) => a - b);
  expect(idsOf('end')).toEqual(idsOf('start'));
}

test('in any order, nothing runs twice for one request, writes take turns, and every answer is true', async () => {
  vi.useFakeTimers();
  const codes = new Set();
  const steps = fc.array(step, { minLength: 15, maxLength: 45, size: 'max' });
  await fc.assert(
    fc.asyncProperty(steps, (each) => play(each, codes)),
    { seed: 23, numRuns: 120 },
  );
  expect([...codes]).toEqual(
    expect.arrayContaining([
      'success',
      'pending',
      'busy',
      'conflict',
      'declined',
      'unavailable',
      'cancelled',
    ]),
  );
});
