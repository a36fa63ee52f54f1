import { loadValidator } from '../schema/check-schema.js';
import { sameSchema } from '../tool/descriptor.js';
import { ToolError } from '../tool/failure.js';
import type { LiveTool } from '../tool/live-tool.js';
import { checkInput } from './check-input.js';
import type { CallGuard } from './guard.js';
import { waitForPerson } from './queue.js';

/** The signals of calls whose request expired. `confirm` gives only a boolean, which cannot say so. */
export const unanswered = /* @__PURE__ */ new WeakSet<AbortSignal>();

/** Rejects as `declined` unless the tool's `confirm` gives `true`. */
export async function askPerson({ tool: { confirm, name } }: LiveTool, input: unknown, guard: CallGuard) {
  const { signal } = guard;
  guard.throwIfStopped();
  const answer: unknown = await waitForPerson(() => guard.wait(confirm?.(input, { signal, name })));
  if (answer === true) return;
  const what = unanswered.has(signal)
    ? 'Nobody answered the request to approve'
    : 'The person did not approve';
  throw new ToolError(`${what} "${name}", so it did not run. Ask them before trying again.`, {
    code: 'declined',
  });
}

/** The value that the person approved, and the tool as it was when that value was made. */
export interface Approval {
  live: LiveTool;
  value: unknown;
}

/** Whether an approval still covers the input, which the tool as it is now reads as `value`. */
export async function stillHolds(approval: Approval, live: LiveTool, input: unknown, value: unknown) {
  if (sameSchema(live, approval.live)) return true;
  const byOldSchema = await checkInput(approval.live, input);
  return loadValidator().then(
    ({ readsDifferently }) => !readsDifferently(approval.value, byOldSchema.value, value),
    // Asking again is always safe.
    () => false,
  );
}
