import { findStandIns, type StandIn } from '../core/page/private-state.js';
import { withoutSecrets } from '../core/page/secrets.js';
import { views } from '../core/page/views.js';
import { realPause } from '../core/tool/deadline.js';
import { ToolError } from '../core/tool/failure.js';
import type { Progress, Router } from './router.js';

const POLL_MS = 15;
/** An effect of the new page may redirect, so what we see must stay so for this many looks. */
const STEADY_LOOKS = 3;
/** No router says that it has been blocked, and a blocker may take a moment to decide. */
const BLOCKED_MS = 1000;
/** Shorter than an agent's patience, so that it hears the reason. */
const LOADING_MS = 20_000;
/** How long a fallback delays a page whose content is evidently there. It may be a slow widget's. */
const WIDGET_MS = 5000;

type State = Progress | StandIn['kind'];

const ENDINGS: Partial<Record<State, string>> = {
  not_found: 'does not exist. Check the id or the path',
  error: 'could not be loaded, and shows an error. Check the id or the path, or try again later',
  crash: 'crashed as it rendered, in whole or in part. Tell the person',
};

/**
 * Opens a path, and resolves when the person sees the page at which that ends. Gives whether a part of it is
 * still behind a Suspense fallback.
 */
export async function arrive(router: Router, path: string, signal: AbortSignal): Promise<boolean> {
  const earlier = new Set(findStandIns().flatMap(({ marks }) => marks));
  const { lastOrder } = views();
  const hasContent = () => views().lastOrder > lastOrder;
  const startedAt = performance.now();
  const progress = router.open(path);

  /** A boundary of the app's own may stand for a widget only, or may have shown since an earlier page. */
  const concernsPage = ({ kind, isOfRouter, marks }: StandIn) =>
    isOfRouter || (!earlier.has(marks[0]) && !(kind === 'crash' && hasContent()));

  function look(): State {
    const state = progress();
    if (state !== 'shown') return state;
    const kinds = findStandIns().flatMap((standIn) => (concernsPage(standIn) ? standIn.kind : []));
    return (
      (['redirect', 'not_found', 'crash', 'fallback'] as const).find((kind) => kinds.includes(kind)) ?? state
    );
  }

  for (let last: State | undefined, looks = 0, since = 0; ;) {
    await realPause(POLL_MS);
    if (signal.aborted) throw signal.reason;
    const [state, now] = [look(), performance.now()];
    if (state !== last) [last, looks, since] = [state, 0, now];
    if (++looks < STEADY_LOOKS) continue;

    const isOverdue = now - startedAt >= LOADING_MS;
    if (state === 'shown') return false;
    if (state === 'fallback' && (isOverdue || (hasContent() && now - since >= WIDGET_MS))) return true;
    if (ENDINGS[state])
      throw new ToolError(`The page at ${withoutSecrets(location.href)} ${ENDINGS[state]}.`);
    if (state === 'unmoved' && now - since >= BLOCKED_MS) {
      throw new ToolError(
        'The app blocked the navigation, so the page has not changed. It may be asking the person whether to leave. Ask them.',
      );
    }
    if (isOverdue) {
      throw new ToolError(
        `The page is still loading after ${LOADING_MS / 1000} s. It may yet open, so look at the view before you try again.`,
        { code: 'timeout' },
      );
    }
  }
}
