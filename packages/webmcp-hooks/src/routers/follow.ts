// What the page shows while a router is at work, for the view, for a navigation and for any other write.
import { timedOut } from '../core/base/errors.js';
import { ToolError } from '../core/base/failure.js';
import { BLOCKED_MS, LOADING_MS, ROUTER_MS } from '../core/base/times.js';
import { nextTask, waitFor } from '../core/base/wait.js';
import { currentPath, findStandIns, isAddress, rootOf, views, withoutSecrets } from '../core/page/index.js';
import type { PageRouter, StandIn, Trip } from '../core/page/index.js';
import type { WorkHandle } from '../core/tool/index.js';
import type { Router } from './router.js';

/** An effect of the new page may redirect, so what we see must stay so for this many looks. */
const STEADY_LOOKS = 4;

type State = 'unmoved' | 'loading' | 'shown' | 'error' | StandIn['kind'];

const WORST_FIRST = ['redirect', 'not_found', 'crash', 'fallback'] as const;
const ERRORS: Partial<Record<State, string>> = {
  not_found: 'does not exist. Check the id or the path',
  error: 'could not be loaded, and shows an error. Check the id or the path, or try again later',
  crash: 'crashed as it rendered, in whole or in part. Tell the person',
};

const OVERDUE = `The page is still loading after ${ROUTER_MS / 1000} s. It may yet open, so look at the view before you try again.`;

/** Notes what shows now, so that only what comes after it counts. */
function follow(router: Router, owner: object | undefined) {
  const earlierLoad = router.loading();
  const earlier = new Set(findStandIns().flatMap(({ marks }) => marks));
  const root = rootOf(owner);
  const { lastOrder } = views();
  const hasContent = () => views().lastOrder > lastOrder;
  const isLoading = () => !!router.loading() && router.loading() !== earlierLoad;
  const seen = { state: 'loading' as State, looks: 0, since: 0 };

  /** A boundary of the app's own may stand for a widget only, or may have shown since an earlier page. */
  const concernsPage = ({ kind, isOfRouter, marks }: StandIn) =>
    isOfRouter || (!marks.some((mark) => earlier.has(mark)) && !(kind === 'crash' && hasContent()));

  function shownState(): State {
    // An error that no boundary catches empties the root.
    if (root && !root.current.child) return 'crash';
    const kinds = findStandIns().flatMap((standIn) => (concernsPage(standIn) ? standIn.kind : []));
    const worst = WORST_FIRST.find((kind) => kinds.includes(kind));
    return router.error() ?? worst ?? 'shown';
  }

  /** Gives the state in which the page has come to rest, if it has. */
  function look(hasMoved = true): State | undefined {
    const state = isLoading() ? 'loading' : hasMoved ? shownState() : 'unmoved';
    if (state !== seen.state) Object.assign(seen, { state, looks: 0, since: performance.now() });
    const ms = performance.now() - seen.since;
    const goesOn =
      state === 'loading' ||
      state === 'redirect' ||
      (state === 'unmoved' && ms < BLOCKED_MS) ||
      // A fallback beside the page's content may be a slow widget's.
      (state === 'fallback' && !(hasContent() && ms >= LOADING_MS));
    return ++seen.looks < STEADY_LOOKS || goesOn ? undefined : state;
  }

  return { look, isLoading, hasOnlyFallback: () => seen.state === 'fallback' };
}

export function routerTrip(router: Router, path: string, work: WorkHandle): Trip {
  const { look, hasOnlyFallback } = follow(router, work.owner);
  const fromPath = router.path?.() ?? currentPath();
  const { hasMoved, callOff } = router.open(path);
  let end: State | undefined;
  return {
    hasArrived() {
      end = look(hasMoved());
      if (end && ERRORS[end])
        throw new ToolError(`The page at ${withoutSecrets(location.href)} ${ERRORS[end]}.`);
      if (end !== 'unmoved') return !!end;
      throw new ToolError(
        'The app blocked the navigation, so the page has not changed. It may be asking the person whether to leave. Ask them.',
      );
    },
    callOff,
    isElsewhere: () =>
      !!end && end !== 'unmoved' && path.startsWith('/') && !isAddress(path, fromPath, router.path?.()),
    overdue: () => (hasOnlyFallback() ? undefined : timedOut(OVERDUE)),
    timeoutMs: ROUTER_MS,
  };
}

export const pageRouter = (latest: () => Router): PageRouter => ({
  status() {
    const router = latest();
    const standIns = findStandIns();
    const errors = standIns.filter(({ kind }) => ERRORS[kind]);
    const named = (isWhole: unknown, isPart: unknown) =>
      isWhole ? ['the page'] : isPart ? ['a part of the page'] : [];
    return {
      loading: named(router.loading(), standIns.length > errors.length),
      failed: named(router.error() ?? errors.some(({ isOfRouter }) => isOfRouter), errors.length),
    };
  },

  watch(owner) {
    const { look, isLoading, hasOnlyFallback } = follow(latest(), owner);
    const from = location.href;
    return async () => {
      // A router begins its work a few ticks after it is asked.
      await nextTask();
      if (!isLoading() && location.href === from) return true;
      return (await waitFor(look, { ms: ROUTER_MS })) || hasOnlyFallback();
    };
  },
});
