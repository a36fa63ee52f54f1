// What a call needs to know about the component that offers its tool.
import { waitFor } from '../base/index.js';
import type { LiveTool, Tool } from '../tool/index.js';

/** Whether a Suspense fallback hides the component. It may then still hold the previous user's data. */
export const isSuspended = ({ owner }: LiveTool): boolean => !!owner?.send && !owner.isShown;

export const whenShown = (live: LiveTool) =>
  waitFor(() => !isSuspended(live), { changes: live.owner!.listeners });

const declared = ({ owner, tool }: LiveTool) => owner?.tools.find(({ name }) => name === tool.name);

/** The tool's options in the latest commit, even if they disable it. There are none once its component has gone. */
export const latestOptions = (live: LiveTool): Tool | undefined =>
  live.owner ? live.owner.send && declared(live) : live.tool;

/**
 * Whether a closed tool is only in a hidden `<Activity>`. Unmounting looks the same in a React that has no
 * `Activity`, because that skips insertion effects behind a fallback.
 */
export function isOnlyHidden(live: LiveTool): boolean {
  const { enabled = true } = declared(live) ?? { enabled: false };
  return enabled && 'Activity' in live.owner!.react;
}
