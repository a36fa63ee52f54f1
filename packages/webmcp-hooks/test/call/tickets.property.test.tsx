import { act } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { deferred, install, mountTool } from '../helpers';

const lastTicketIn = (answer) => answer?.error?.match(/(wait|go):\w+(\.\w+)?/g)?.at(-1);

/** What each agent sends as `callTicket`, given the last ticket that it has read and a random number. */
const AGENTS = {
  'ignores tickets': () => undefined,
  'copies the last ticket into every call': (last) => last,
  'fills every optional field': (_last, pick) => [null, '', 'none', 'string', 'wait:1', 'go:1'][pick % 6],
  'sends any ticket that it has ever read': (_last, pick, all) => all[pick % (all.length + 1)],
};

const step = fc.record({
  kind: fc.constantFrom('send', 'send', 'send', 'finish', 'pass', 'pass', 'cancel', 'giveUp'),
  pick: fc.nat(29),
});

async function play(ticketOf, steps, seen) {
  const agent = install();
  const [calls, runs, tickets, faults] = [[], [], [], []];
  /** The run that each ticket to wait stands for. */
  const awaited = new Map();
  let sending;

  function execute({ to }) {
    const { ticket } = sending;
    if (ticket?.startsWith('wait:')) faults.push('a ticket to wait started a write');
    // Two calls within 2 s mean two, and the page cannot know that an answer within 5 s reached nobody.
    const isMissed = (run) =>
      run.to === to &&
      !run.isHeard &&
      (run.endedAt ? run.isOwed || run.endedAt - run.at > 5000 : Date.now() - run.at > 2000);
    if (!ticket?.startsWith('go:') && runs.some(isMissed)) faults.push(`${to} was paid again unwarned`);
    // Whoever goes ahead has been warned.
    if (ticket?.startsWith('go:')) for (const run of runs) run.isHeard ||= run.to === to;
    sending.run = { ...deferred(), to, number: runs.length, at: Date.now() };
    runs.push(sending.run);
    return sending.run.promise;
  }
  const view = await mountTool({ execute, serial: false });

  function hear(call, answer) {
    call.isOver = true;
    if (call.isGivenUp) return;
    seen.add(answer.code ?? (answer.number === undefined ? answer : call.run ? 'success' : 'collected'));
    const run = call.run ?? awaited.get(call.ticket);
    if (run && answer.code === 'pending')
      awaited.set(answer.data.waitTicket, Object.assign(run, { isOwed: true }));
    if (lastTicketIn(answer)) tickets.push(lastTicketIn(answer));
    if (answer.number === undefined) return;
    // A ticket from a refusal names its work only by the input that the refusal quotes.
    const isOwn = run ? run.number === answer.number : call.ticket?.startsWith('wait:');
    if (!isOwn || runs[answer.number].to !== call.to) faults.push(`${call.to} got another request's outcome`);
    runs[answer.number].isHeard = true;
  }

  const choose = (list, pick) => list[pick % list.length] ?? {};
  const openCall = (pick) =>
    choose(
      calls.filter(({ isOver }) => !isOver),
      pick,
    );
  const actions = {
    send(pick) {
      const to = ['Ann', 'Ann', 'Bob'][pick % 3];
      const call = (sending = {
        to,
        ticket: ticketOf(tickets.at(-1), pick, tickets),
        caller: new AbortController(),
      });
      calls.push(call);
      const onAnswer = (answer) => hear(call, answer);
      void agent.registrations[0]
        .execute({ to, callTicket: call.ticket }, call.caller)
        .then(onAnswer, onAnswer);
    },
    finish(pick) {
      const run = choose(
        runs.filter(({ endedAt }) => !endedAt),
        pick,
      );
      Object.assign(run, { endedAt: Date.now() }).resolve?.({ number: run.number });
    },
    pass: (pick) => vi.advanceTimersByTimeAsync([1000, 6000, 25_000][pick % 3]),
    cancel(pick) {
      const { caller, run = {} } = openCall(pick);
      run.isOwed = true;
      caller?.abort('cancelled');
    },
    giveUp: (pick) => void (openCall(pick).isGivenUp = true),
  };

  try {
    for (const { kind, pick } of steps) await act(async () => actions[kind](pick));
    expect(faults).toEqual([]);
  } finally {
    agent.uninstall();
    view.unmount();
  }
}

test.each(Object.entries(AGENTS))(
  "an agent that %s, and gives up with and without cancelling, gets no other request's outcome and pays nothing twice unwarned",
  async (name, ticketOf) => {
    vi.useFakeTimers();
    const seen = new Set();
    const steps = fc.array(step, { minLength: 10, maxLength: 22, size: 'max' });
    await fc.assert(
      fc.asyncProperty(steps, (each) => play(ticketOf, each, seen)),
      { seed: 35, numRuns: 80 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(['success', 'pending', 'earlier_call', 'cancelled']));
    expect(seen.has('collected')).toBe(/last|any/.test(name));
  },
);
