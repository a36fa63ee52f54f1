import { act, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { useEffect, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { useFormTool, useToolConfirmation, useWebMcp } from 'webmcp-hooks';
import { subscribeToCalls } from 'webmcp-hooks/core';
import { deferred, install, reload, tool } from '../helpers';

const kinds = (weight, ...names) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constantFrom(...names), pick: fc.nat(9) }),
});
const step = fc.oneof(
  kinds(4, 'request'),
  kinds(7, 'retry', 'retry', 'rephrase'),
  kinds(5, 'finish', 'approve', 'save'),
  kinds(5, 'wait'),
  kinds(3, 'progress', 'decline', 'cancel', 'cancel', 'giveUp', 'edit'),
  kinds(2, 'remount', 'reload', 'type', 'move'),
);

function Page({ world }) {
  const [log, setLog] = useState([]);
  const { confirm, request } = useToolConfirmation();
  const form = useFormTool({ name: 'form', description: 'A form.' });
  async function execute({ id }, options) {
    const stamp = await world.run(id, options);
    setLog((before) => [...before, id]);
    return stamp;
  }
  const result = (stamp) => ({ ...stamp, isShown: log.includes(stamp.id) });
  useWebMcp(tool({ name: 'write', execute, result }));
  useWebMcp(tool({ name: 'buy', confirm, execute, result }));
  useEffect(() => void Object.assign(world, { request, form, log, setLog }), [world, request, form, log]);
  return null;
}

/**
 * Each request has an id. The agent retries it, with its ticket and with equal or slightly different input, for as long as it has not
 * heard how it ended. `user` counts the times that the tools were withdrawn, and every input and answer names it.
 */
async function play(steps, codes) {
  history.replaceState(null, '', '/');
  let agent = install();
  const [requests, calls, runs, faults, events] = [[], [], [], [], []];
  const unsubscribe = subscribeToCalls((event) => events.push(event));
  let [user, loads, edits] = [0, 0, 0];
  const stamp = (id) => ({ id, page: location.pathname, user });

  const holdsTurn = (run) =>
    run.loads === loads && !run.isOver && !run.isLong && Date.now() - run.at < 25_000;
  const world = {
    run(id, options) {
      const request = requests[id];
      if (request.isUntold) faults.push(`${id} ran again before the agent was told`);
      if (request.name === 'buy' && !request.isApproved) faults.push(`${id} ran unapproved`);
      if (runs.some(holdsTurn)) faults.push(`${id} overlapped`);
      Object.assign(request, { isUntold: true, isApproved: false });
      const run = { ...deferred(), ...options, stamp: stamp(id), at: Date.now(), loads };
      runs.push(run);
      return run.promise;
    },
  };
  let view = render(<Page key={user} world={world} />);

  function hear(call, answer) {
    const { request } = call;
    call.answer = answer;
    // The page goes on believing in a call that the agent has given up on.
    if (call.loads !== loads) return;
    const expectThat = (isTrue, what) =>
      isTrue || faults.push(`${request.id}: ${what}: ${JSON.stringify(answer)}`);
    codes.add(answer.code ?? (answer.id === undefined ? answer : 'success'));
    expectThat(Date.now() - call.at <= 25_000, 'late');
    request.ticket = answer.data?.waitTicket ?? answer.data?.goAheadTicket;
    const happened = (id) => requests[id].isSaved || runs.some((run) => run.stamp.id === id && run.isOver);

    if (answer.id !== undefined) {
      expectThat(answer.id === request.id && happened(request.id) && answer.isShown, 'untrue success');
      expectThat(
        request.name === 'form' || call.ticket || answer.page === call.page,
        "another page's outcome",
      );
    }
    for (const [, told] of JSON.stringify(answer).matchAll(/user\\*":(\d+)/g))
      expectThat(Number(told) === call.user, "a withdrawn tool's input or answer");
    if (answer.code === 'earlier_call') {
      const earlier = answer.data.input?.id;
      if (earlier !== undefined && answer.data.status === 'success')
        expectThat(happened(earlier), 'it did not run');
      // Without the input, the agent is warned of any request of that tool.
      for (const each of requests) if (each.name === request.name) each.isUntold = false;
    } else if (answer !== 'cancelled' && answer.code !== 'pending') {
      if (/It did not run|not saved|changed nothing|so it did not run/.test(answer.error))
        expectThat(
          !request.isUntold || calls.some((other) => other !== call && other.request === request),
          'it did run',
        );
      if (/did run/.test(answer.error)) expectThat(happened(request.id), 'it did not run');
      // An answer that reaches nobody is the one thing that the page cannot know of.
      Object.assign(request, { isHeard: true, isUntold: false });
    }
  }

  function send(request) {
    const call = {
      request,
      ticket: request.ticket,
      caller: new AbortController(),
      at: Date.now(),
      page: location.pathname,
      user,
      loads,
    };
    calls.push(call);
    const { execute } = agent.registrations.findLast(({ name }) => name === request.name);
    const input = { id: request.id, user, ...request.more, callTicket: request.ticket };
    void execute(input, call.caller).then(
      (answer) => hear(call, answer),
      (answer) => hear(call, answer),
    );
  }

  const choose = (list, pick) => list.at(pick % (list.length || 1));
  const isOpen = (call) => !call.answer && call.loads === loads;
  const running = (pick) =>
    choose(
      runs.filter((run) => !run.isOver && run.loads === loads),
      pick,
    );
  const unanswered = (isAllowed) =>
    requests.filter(
      (request) =>
        !request.isHeard &&
        calls.every((call) => call.request !== request || !isOpen(call) || isAllowed(call)),
    );

  const actions = {
    request: (pick) =>
      send(requests[requests.push({ id: requests.length, name: ['write', 'buy', 'form'][pick % 3] }) - 1]),
    retry(pick) {
      const request = choose(
        unanswered((call) => call.isGivenUp && call.user === user),
        pick,
      );
      if (request) send(request);
    },
    rephrase(pick) {
      const request = choose(
        unanswered(() => false),
        pick,
      );
      if (request) send(Object.assign(request, { more: { spelling: calls.length } }));
    },
    giveUp(pick) {
      const call = choose(
        calls.filter((each) => isOpen(each) && Date.now() - each.at > 2000),
        pick,
      );
      if (call) call.isGivenUp = true;
    },
    cancel: (pick) => choose(calls.filter(isOpen), pick)?.caller.abort('cancelled'),
    finish(pick) {
      const run = running(pick);
      if (run) Object.assign(run, { isOver: true }).resolve(run.stamp);
    },
    progress: (pick) => Object.assign(running(pick) ?? {}, { isLong: true }).progress?.('Half'),
    approve() {
      if (world.request) requests[world.request.input.id].isApproved = true;
      world.request?.approve();
    },
    decline: () => (world.request ?? world.form).decline(),
    save() {
      const request = requests[world.form.draft?.id];
      if (request?.isUntold) faults.push(`${request.id} was saved again before the agent was told`);
      if (request) Object.assign(request, { isSaved: true, isUntold: true });
      void world.form.submit({ ...stamp(request?.id), isShown: true });
    },
    edit: () => (edits++, world.setLog((before) => [...before, 'person'])),
    type: () => fireEvent.keyDown(document.body, { key: 'a' }),
    move: (pick) => history.pushState(null, '', `/${pick % 2}`),
    remount: () => ((edits = 0), view.rerender(<Page key={++user} world={world} />)),
    reload() {
      [edits, loads, user] = [0, loads + 1, user + 1];
      reload(() => (agent.uninstall(), view.unmount()));
      agent = install();
      view = render(<Page key={user} world={world} />);
    },
    // In steps, because React renders nothing inside one `act`.
    wait: (pick) => (pick % 3 ? vi.advanceTimersToNextTimerAsync() : vi.advanceTimersByTimeAsync(2500)),
  };

  try {
    for (const { kind, pick } of steps) {
      await act(async () => actions[kind](pick));
      // jsdom tells of each change to the storage with a timer.
      await act(() => vi.advanceTimersByTimeAsync(1));
    }
    await act(() => vi.advanceTimersByTimeAsync(25_000));
    expect(faults).toEqual([]);
    expect(calls.filter(isOpen)).toEqual([]);
    expect(world.log.filter((entry) => entry === 'person')).toHaveLength(edits);

    // Whatever is unheard by now, one refusal is enough for a new request.
    const request = requests[requests.push({ id: requests.length, name: 'write' }) - 1];
    for (const _ of ['first', 'second']) await act(async () => send(request));
    expect(calls.at(-1).answer?.code).not.toBe('earlier_call');
  } finally {
    agent.uninstall();
    view.unmount();
    await vi.advanceTimersByTimeAsync(0);
    unsubscribe();
  }
  const idsOf = (wanted) =>
    events.flatMap(({ type, id }) => (type === wanted ? id : [])).sort((a, b) => a - b);
  expect(idsOf('end')).toEqual(idsOf('start'));
}

test('in any order, no retry runs a write again untold, writes take turns, and every answer is true and its own', async () => {
  vi.useFakeTimers();
  const codes = new Set();
  const steps = fc.array(step, { minLength: 20, maxLength: 50, size: 'max' });
  await fc.assert(
    fc.asyncProperty(steps, (each) => play(each, codes)),
    { seed: 23, numRuns: 80 },
  );
  expect([...codes]).toEqual(
    expect.arrayContaining([
      'success',
      'pending',
      'busy',
      'conflict',
      'earlier_call',
      'declined',
      'unavailable',
      'cancelled',
    ]),
  );
});
