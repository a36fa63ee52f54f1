import { act } from '@testing-library/react';
import { deferred, installOnClock, mountTool, pass, toGoAhead } from '../helpers';

export const ANN = { to: 'Ann' };
export const BOB = { to: 'Bob' };

/** A tool whose handler runs until the test ends it. */
export async function mountPay(options) {
  const agent = installOnClock();
  const runs = [];
  const execute = (input) => runs[runs.push({ ...deferred(), input }) - 1].promise;
  const view = await mountTool({ name: 'pay', serial: false, execute, ...options });
  const send = (input) => agent.send('pay', input);
  return {
    ...view,
    agent,
    send,
    runs,
    /** Sends input, and goes ahead after its refusal. */
    insist: async (input) => send(toGoAhead(await send(input), input)),
    paid: () => runs.map(({ input }) => input.to),
    finish: () => act(async () => runs.forEach(({ resolve, input }) => resolve({ paid: input.to }))),
    leavePending: async (...inputs) => {
      const calls = [];
      for (const input of inputs) calls.push(await send(input));
      await pass(25_000);
      return calls[0];
    },
  };
}
