import { warnOfSize } from '../base/index.js';
import { hashOf } from '../json/index.js';
import { pageCalls, type CallSummary } from '../tool/index.js';
import { readParts, unsavedParts } from './read-parts.js';
import { withoutSecrets } from './secrets.js';
import { theRouter, views } from './views.js';

/** What the person sees, as far as the app shares it. */
export interface AgentView {
  /** `location.href`, with `(hidden)` in place of what looks like a secret. */
  url: string;
  /** `document.title`. */
  title: string;
  /** One key for each name that a visible component has given to `useAgentView`. */
  view: Record<string, unknown>;
  /** The version of each part that a tool is `basedOn`, if there are any. */
  versions?: Record<string, string>;
  /** The names of the parts that are left out because reading them failed, and "the page" for an error page. */
  failed?: string[];
  /** The names of the parts whose data is being fetched, and "the page" while the router is loading. */
  loading?: string[];
  /** The names of the parts and forms that hold unsaved work, if there are any. */
  unsaved?: string[];
  /** The writes that have not finished, and the outcomes that no call has heard, if there are any. */
  calls?: CallSummary[];
}

function readStatus(failed: string[]) {
  const loading = [...views().shown].flatMap(({ name, status }) => (status?.loading ? name : []));
  const page = theRouter()?.status();
  const lists = {
    failed: [...failed, ...(page?.failed ?? [])],
    loading: [...new Set(loading), ...(page?.loading ?? [])],
    unsaved: unsavedParts(),
    calls: pageCalls().summarise(),
  };
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length));
}

export function readView(onFault: (error: unknown, name: string) => void): AgentView {
  const failed: string[] = [];
  const view = readParts((error, name) => (failed.push(name), onFault(error, name)));
  const url = withoutSecrets(location.href, JSON.stringify(view));
  const bases = [...pageCalls().tools].map(({ open, tool }) => open && tool.basedOn);
  const names = Object.keys(view).filter((name) => bases.includes(name));
  const versions = Object.fromEntries(names.map((name) => [name, hashOf(view[name])]));
  return { url, title: document.title, view, ...(names.length && { versions }), ...readStatus(failed) };
}

/** Makes a function that gives the view as an answer. The console and `onError` hear of the parts that fail. */
export function viewReader(onError?: (error: unknown) => void): () => AgentView {
  function read() {
    const shared = readView((error) => (console.error(error), onError?.(error)));
    warnOfSize(views(), 'The view', shared);
    return shared;
  }
  // As a tool's `result`, it is right even after the tool's component has unmounted.
  return Object.assign(read, { readsPage: true });
}

/** Reads what the page shows now. It sees the views of every copy of this library in the page. */
export const readAgentView = /* @__PURE__ */ viewReader();
