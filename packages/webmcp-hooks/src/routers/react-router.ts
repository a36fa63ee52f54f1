'use client';

import { useContext } from 'react';
import {
  isRouteErrorResponse,
  matchPath,
  UNSAFE_DataRouterContext,
  UNSAFE_NavigationContext,
  type createBrowserRouter,
  type Location,
  type Navigator,
} from 'react-router';
import { showsContext } from '../core/page/private-state.js';
import type { NavigationSettings } from '../react/internal/navigation-tool.js';
import type { WebMcpState } from '../react/internal/tracked-state.js';
import { useRouterPages, useRouterTool, type PageSettings } from './hooks.js';
import type { Progress, Router } from './router.js';

type DataRouter = ReturnType<typeof createBrowserRouter>;

interface RouterOption {
  /** Your router, for a hook that is mounted above `RouterProvider`. Default: the router that the hook is inside. */
  router?: DataRouter | undefined;
}

export interface PageToolsOptions extends PageSettings, RouterOption {}
export interface NavigationToolOptions<TInput = unknown, TIn extends object = object>
  extends NavigationSettings<TInput, TIn>, RouterOption {}

/** The router moves on at once, and React follows in a transition, which `React.lazy` can hold back. */
const isRendered = ({ key }: Location) =>
  showsContext((value) => (value as { location?: Location } | undefined)?.location?.key === key);

function openWithLoaders(router: DataRouter, path: string): () => Progress {
  const from = router.state.location;
  void router.navigate(path);
  return () => {
    const { navigation, location, errors } = router.state;
    if (navigation.state !== 'idle' || !isRendered(location)) return 'loading';
    if (location === from) return 'unmoved';
    if (!errors) return 'shown';
    const isMissing = (error: unknown) => isRouteErrorResponse(error) && error.status === 404;
    return Object.values(errors).some(isMissing) ? 'not_found' : 'error';
  };
}

/** For `<BrowserRouter>` and its like, whose navigator is the history. */
function openInHistory(history: Navigator, path: string): () => Progress {
  history.push(path);
  return () => (isRendered((history as Navigator & { location: Location }).location) ? 'shown' : 'loading');
}

function useRouter(given: DataRouter | undefined): Router {
  // The public hooks throw outside a router, and tell a layout nothing of its children's errors.
  const enclosing = useContext(UNSAFE_DataRouterContext)?.router;
  const plain = useContext(UNSAFE_NavigationContext);
  const router = given ?? enclosing;
  if (!router && !plain)
    throw new Error(
      'This hook of webmcp-hooks found no React Router. Mount it inside one, or pass `router`.',
    );
  return {
    open: (path) =>
      router
        ? openWithLoaders(router, path)
        : openInHistory(plain.navigator, plain.basename.replace(/\/$/, '') + path),
    matches: (pattern, pathname) => !!matchPath(encodeURI(pattern), pathname),
  };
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
