import type { EarlierCall, ToolFailure } from 'webmcp-hooks';
import { approveSoon, type CartAnswer, type Task } from './task';

/** The agent's first checkout is still waiting for approval, but the agent has given up on it and tries again. */
export const RETRY: Task = {
  task: 'Try a checkout again, and collect the first one with its ticket',
  route: 'tool',
  async perform(agent) {
    const { version: ifVersion } = await agent.callPageTool<CartAnswer>('add_to_cart', { id: '1F680' });
    // The client runs one command at a time, so the call that nobody listens to is made in the page.
    await agent.send('evaluate_script', {
      function: `async () => {
        const tool = (await document.modelContext.getTools()).find(({ name }) => name === 'checkout');
        void document.modelContext.executeTool(tool, ${JSON.stringify({ ifVersion })});
      }`,
    });
    const { code, data } = await agent.callPageTool<ToolFailure>('checkout', { ifVersion });
    await approveSoon(agent);
    const callTicket = (data as EarlierCall).waitTicket;
    const { orderNumber } = await agent.callPageTool<{ orderNumber: number }>('checkout', {
      ifVersion,
      callTicket,
    });
    return [code, orderNumber];
  },
  truth: ({ state }) => ['earlier_call', state.orders.at(-1)?.number],
};
