import { ToolError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { pageWide } from '../tool/page-wide.js';
import { isDeadline } from './deadline.js';

const MAX_WAITING = 100;
const PATIENCE_MS = 30_000;

interface QueuedCall {
  name: string;
  hasDeadline: boolean;
  /** Hears which call has the turn, whenever that changes. */
  onTurn(holder: QueuedCall): void;
}

/** The serial calls in order of arrival, of which the first has the turn, and the count of open approvals. */
const waiting = () => pageWide('queue', () => ({ queue: [] as QueuedCall[], forPeople: 0 }));

function refuseIfBusy() {
  const { queue, forPeople } = waiting();
  if (forPeople + Math.max(queue.length - 1, 0) >= MAX_WAITING) {
    throw new ToolError(`${MAX_WAITING} calls are already waiting. Try again when they have answered.`, {
      code: 'busy',
    });
  }
}

export interface QueueSpot {
  /**
   * Resolves when every call ahead has left, and the tool's handler is up to date. It gives `true` if the
   * call has had to wait since it last asked.
   */
  turn(): Promise<boolean>;
  /** Call it once, with or without having had the turn. */
  leave(this: void): void;
}

/** Takes a spot in the page's one queue. `refuse` ends a wait that no deadline would end. */
export function joinQueue({ tool, commits }: LiveTool, refuse: (reason: Error) => void): QueueSpot {
  const { queue } = waiting();
  let wasBehind = queue.length > 0;
  if (wasBehind) refuseIfBusy();
  let giveTurn!: () => void;
  const isFirst = new Promise<void>((resolve) => (giveTurn = resolve));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function losePatienceWith(obstacle: string) {
    if (call.hasDeadline) return;
    const message = `The tool "${tool.name}" waited ${PATIENCE_MS / 1000} s for ${obstacle}. It did not run. Try again later.`;
    timer = setTimeout(() => refuse(new ToolError(message, { code: 'busy' })), PATIENCE_MS);
  }

  const call: QueuedCall = {
    name: tool.name,
    hasDeadline: isDeadline(tool.timeoutMs),
    onTurn(holder) {
      clearTimeout(timer);
      if (holder === call) giveTurn();
      else if (!holder.hasDeadline) losePatienceWith(`a call to "${holder.name}", which has not answered`);
    },
  };
  queue.push(call);
  call.onTurn(queue[0]!);

  return {
    async turn() {
      await isFirst;
      const shown = commits?.whenShown();
      const waited = wasBehind;
      wasBehind = false;
      if (!shown || queue[0] !== call) return waited;
      losePatienceWith('its part of the page, which is still loading');
      await shown;
      clearTimeout(timer);
      return true;
    },
    leave() {
      clearTimeout(timer);
      const position = queue.indexOf(call);
      queue.splice(position, 1);
      if (position === 0) for (const other of queue) other.onTurn(queue[0]!);
    },
  };
}

/** Counts a call as waiting while `ask` is unanswered. */
export async function waitForPerson<T>(ask: () => Promise<T>): Promise<T> {
  refuseIfBusy();
  waiting().forPeople++;
  try {
    return await ask();
  } finally {
    waiting().forPeople--;
  }
}
