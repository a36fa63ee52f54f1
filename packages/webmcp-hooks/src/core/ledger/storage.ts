// What the ledger keeps across a reload. docs/api.md describes the format, which released versions have written.
import { tryOr } from '../base/index.js';
import type { CallStatus } from '../tool/index.js';
import type { Effect } from '../work/stages.js';

const KEY = 'webmcp-hooks.ledger';
const VERSION = 1;
export const MAX_UNHEARD = 50;

/** One write, as it stands if the page goes now. It holds no input and no answer. */
export interface Row {
  /** Random. It tells a page's own rows from those of a frame, or of a page in the back/forward cache. */
  id: string;
  name: string;
  status: CallStatus;
  effect: Effect;
}

/** Other code can write to the storage, and these texts go to an agent. */
const isRow = ({ id, name, status, effect }: Row) =>
  [id, name, status, effect].every((field) => typeof field === 'string') &&
  /^[\w.]+ [\w.-]{1,128} [a-z_]{1,20} (none|maybe|done)$/.test([id, name, status, effect].join(' '));

/** There are none where the storage is blocked, or holds something else. */
export function readRows(): Row[] {
  return tryOr(() => {
    const { version, writes } = JSON.parse(sessionStorage.getItem(KEY)!) as {
      version: number;
      writes: Row[];
    };
    return version === VERSION ? writes.filter((row) => row && isRow(row)).slice(-MAX_UNHEARD) : [];
  }, []);
}

export function writeRows(rows: Row[]): void {
  const text = rows.length ? JSON.stringify({ version: VERSION, writes: rows.slice(-MAX_UNHEARD) }) : null;
  // If the storage is blocked or full, the ledger lasts until the page is reloaded.
  if (text === tryOr(() => sessionStorage.getItem(KEY), text)) return;
  tryOr(() => (text ? sessionStorage.setItem(KEY, text) : sessionStorage.removeItem(KEY)), undefined);
}
