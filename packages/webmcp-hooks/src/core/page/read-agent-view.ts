import { pageWork, type CallSummary } from '../tool/page-work.js';
import { warnOfSize } from '../tool/problems.js';
import { toJson } from '../tool/to-json.js';
import { withoutSecrets } from './secrets.js';
import { unsavedParts } from './unsaved.js';
import { views, type ViewPart } from './views.js';

/** What the person sees, as far as the app shares it. */
export interface AgentView {
  /** `location.href`, without the values of parameters such as `token`, `code` and `password`. */
  url: string;
  /** `document.title`. */
  title: string;
  /** One key for each name that a visible component has given to `useAgentView`. */
  view: Record<string, unknown>;
  /** The names of the parts whose data is being fetched, if there are any. */
  loading?: string[];
  /** The names of the parts and forms that hold unsaved work, if there are any. */
  unsaved?: string[];
  /** The writes that have not finished, and the outcomes that no call has heard, if there are any. */
  calls?: CallSummary[];
}

function readStatus() {
  const calls = [...pageWork().works].flatMap((work) => work.summary() ?? []);
  const loading = [...views().shown].flatMap(({ name, status }) => (status?.loading ? name : []));
  const lists = { loading: [...new Set(loading)], unsaved: unsavedParts(), calls };
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length));
}

/** A copy of what a part shares, so that a later change of the app's state cannot alter the answer. */
function readPart({ name, read }: ViewPart): unknown {
  const value = read();
  return value === undefined ? undefined : JSON.parse(toJson(`The view "${name}"`, value, true));
}

/** The view, without the parts that fail. `onFault` hears of those. */
export function readView(onFault: (error: unknown, name: string) => void): AgentView {
  const newestFirst = [...views().shown].sort((a, b) => b.order! - a.order!);
  const values = new Map<string, unknown>();
  const failed = new Set<string>();
  for (const part of newestFirst) {
    // After a failure, an older part of the same name would describe something that is no longer in front.
    if (values.has(part.name) || failed.has(part.name)) continue;
    try {
      const value = readPart(part);
      if (value !== undefined) values.set(part.name, value);
    } catch (error) {
      failed.add(part.name);
      onFault(error, part.name);
    }
  }
  return {
    url: withoutSecrets(location.href),
    title: document.title,
    view: Object.fromEntries([...values].reverse()),
    ...readStatus(),
  };
}

/** Reads what the page shows now. It sees the views of every copy of this library in the page. */
export function readAgentView(): AgentView {
  const shared = readView((error) => console.error(error));
  warnOfSize(views(), 'The view', shared);
  return shared;
}
// As a tool's `result`, it is right even after the tool's component has unmounted.
Object.assign(readAgentView, { readsPage: true });
