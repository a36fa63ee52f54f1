'use client';

import { useRouter as useNextRouter } from 'next/navigation.js';
import { pendingUpdates } from '../core/page/index.js';
import { useAgentView } from '../react/use-agent-view.js';
import type { NavigationSettings } from '../react/use-navigation-tool.js';
import { hooksFor, type PageSettings } from './hooks.js';
import { matcherOf, type Router } from './router.js';

export type { PageSettings as PageToolsOptions, NavigationSettings as NavigationToolOptions };

const matches = matcherOf([
  [/\/\[\[\.{3}[^\]]+\]\]/, '(/.*)?'],
  [/\[\.{3}[^\]]+\]/, '.+'],
  [/\[[^\]]+\]/, '[^/]+'],
]);

/** Next.js tells nobody that it is loading. But it loads in a transition, which React holds back until it is done. */
const loading = () => pendingUpdates()?.transitions;

function useRouter(): Router {
  const router = useNextRouter();
  function open(path: string) {
    const from = location.href;
    router.push(path);
    function callOff() {
      // The address changes together with the page.
      const isEarly = location.href === from && !!loading();
      if (isEarly) router.replace(from, { scroll: false });
      return isEarly;
    }
    return { hasMoved: () => true, callOff };
  }
  // Its error pages are boundaries, which show in React's state.
  return { open, loading, error: () => undefined, matches };
}

const hooks = /* @__PURE__ */ hooksFor(useRouter);
/** Offers `open_page` for these pages, and `get_current_view`. Call it once, in a client component of the root layout. */
export const usePageTools = hooks.usePageTools;
/** A tool of your own that opens a page, unless the person has unsaved work. It answers with the view of that page. */
export const useNavigationTool = hooks.useNavigationTool;

export interface ViewPartProps {
  /** The key of this part in the view. Required. */
  name: string;
  /** What agents may read. Name each field, as all of it leaves the page. Required. */
  value: unknown;
}

/** Lets a Server Component share a part of the view. It shows nothing. */
export function ViewPart({ name, value }: ViewPartProps): null {
  useAgentView(name, () => value);
  return null;
}
