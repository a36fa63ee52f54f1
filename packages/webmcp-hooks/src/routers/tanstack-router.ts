'use client';

import { useRouter as useEnclosingRouter, type AnyRouter } from '@tanstack/react-router';
import type { NavigationSettings } from '../react/internal/navigation-tool.js';
import type { WebMcpState } from '../react/internal/tracked-state.js';
import { useRouterPages, useRouterTool, type PageSettings } from './hooks.js';
import { matcherOf, type Progress, type Router } from './router.js';

interface RouterOption {
  /** Your router, for a hook that is mounted above `RouterProvider`. Default: the router that the hook is inside. */
  router?: AnyRouter | undefined;
}

export interface PageToolsOptions extends PageSettings, RouterOption {}
export interface NavigationToolOptions<TInput = unknown, TIn extends object = object>
  extends NavigationSettings<TInput, TIn>, RouterOption {}

const matches = matcherOf([
  [/\/\{-\$\w+\}(?=\/|$)/, '(/[^/]+)?'],
  [/\/\$$/, '(/.*)?'],
  [/\{\$\}/, '.*'],
  [/\{-\$\w+\}/, '[^/]*'],
  [/\{\$\w+\}|\$\w+/, '[^/]+'],
]);

function open(router: AnyRouter, path: string): () => Progress {
  const from = router.state.location;
  const { pathname, search, hash } = new URL(path, `http://page${from.pathname}`);
  let hasSettled = false;
  void router
    .navigate({
      // The router would take a dollar sign for the start of a parameter.
      to: pathname.replaceAll('$', '%24'),
      search: router.options.parseSearch(search),
      hash: hash.slice(1),
    })
    .finally(() => (hasSettled = true));

  return () => {
    const { status, location, matches: routes } = router.state;
    // The router shows a cached page at once, while its loader fetches again.
    if (status === 'pending' || routes.some(({ isFetching }) => isFetching)) return 'loading';
    // Under a blocker, the promise never settles.
    if (!hasSettled && location === from) return 'unmoved';
    if (routes.some((route) => route.status === 'notFound' || route._notFound)) return 'not_found';
    return routes.some((route) => route.status === 'error') ? 'error' : 'shown';
  };
}

function useRouter(given: AnyRouter | undefined): Router {
  const enclosing: AnyRouter | null = useEnclosingRouter({ warn: false });
  const router = given ?? enclosing;
  if (!router)
    throw new Error(
      'This hook of webmcp-hooks found no TanStack Router. Mount it inside one, or pass `router`.',
    );
  return { open: (path) => open(router, path), matches };
}

/** Offers `open_page` for these pages, and `get_current_view`. Call it once, in the layout or above `RouterProvider`. */
export function usePageTools(options: PageToolsOptions): WebMcpState {
  return useRouterPages(useRouter(options.router), options);
}

/** A tool of your own that opens a page, unless the person has unsaved work. It answers with the view of that page. */
export function useNavigationTool<TInput = unknown, const TIn extends object = object>(
  options: NavigationToolOptions<TInput, TIn>,
): WebMcpState {
  return useRouterTool(useRouter(options.router), options);
}
