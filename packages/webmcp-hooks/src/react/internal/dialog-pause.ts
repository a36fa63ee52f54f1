import { pageWork } from '../../core/tool/page-work.js';
import { createPause, type Pause } from '../../core/tool/pause.js';
import { DOUBLE_CLICK_MS } from '../../core/tool/times.js';

/**
 * Keeps the next request or draft off the screen while a click or a key that was not meant for it could land on it.
 * Start it when something has been answered.
 */
export function createDialogPause(): Pause {
  const clicking = createPause(DOUBLE_CLICK_MS);
  return { ...clicking, current: () => clicking.current() ?? pageWork().person?.typing.current() };
}
