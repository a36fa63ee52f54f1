'use client';

import { useContext } from 'react';
import { isRouteErrorResponse, matchPath } from 'react-router';
import { UNSAFE_DataRouterContext, UNSAFE_NavigationContext } from 'react-router';
import type { createBrowserRouter, Location, Navigator } from 'react-router';
import { pendingUpdates, showsContext } from '../core/page/index.js';
import type { NavigationSettings } from '../react/use-navigation-tool.js';
import { hooksFor, type PageSettings, type RouterOption } from './hooks.js';
import type { Router } from './router.js';

type DataRouter = ReturnType<typeof createBrowserRouter>;

export interface PageToolsOptions extends PageSettings, RouterOption<DataRouter> {}
export interface NavigationToolOptions<TInput = unknown, TIn extends object = object>
  extends NavigationSettings<TInput, TIn>, RouterOption<DataRouter> {}

/** The router moves on at once, and React follows in a transition, which `React.lazy` can hold back. */
function unrendered({ key }: Location): string | false {
  const { ordinary, transitions } = pendingUpdates() ?? {};
  // With nothing left to render, a key that differs was changed by the page, as with `history.replaceState`.
  const isRendered = (value: unknown) =>
    (value as { location?: Location } | undefined)?.location?.key === key;
  return !!(ordinary || transitions) && !showsContext(isRendered) && key;
}

const isMissing = (error: unknown) => isRouteErrorResponse(error) && error.status === 404;

function withLoaders(router: DataRouter): Omit<Router, 'matches'> {
  function open(path: string) {
    const from = router.state.location;
    void router.navigate(path);
    function callOff() {
      const { navigation, location } = router.state;
      if (location === from ? navigation.state === 'idle' : !unrendered(location)) return false;
      // The router cannot cancel a navigation, but a newer one takes its place.
      const { pathname, search, hash } = from;
      const to = {
        pathname: pathname.slice(router.basename?.replace(/\/$/, '').length) || '/',
        search,
        hash,
      };
      const options = { replace: true, state: from.state as unknown, preventScrollReset: true };
      void Promise.resolve(router.navigate(to, options)).then(() => {
        // The app's own blocker would keep the person from staying where they are.
        for (const blocker of router.state.blockers.values())
          if (blocker.location?.pathname === pathname) blocker.proceed?.();
      });
      return true;
    }
    return { hasMoved: () => router.state.location !== from, callOff };
  }
  return {
    open,
    path: () => router.state.location.pathname,
    loading() {
      const { navigation, revalidation, location } = router.state;
      return navigation.location?.key ?? (revalidation === 'loading' || unrendered(location));
    },
    error() {
      const { errors } = router.state;
      return errors ? (Object.values(errors).some(isMissing) ? 'not_found' : 'error') : undefined;
    },
  };
}

/** For `<BrowserRouter>` and its like, whose navigator is the history. */
function inHistory(navigator: Navigator, basename: string): Omit<Router, 'matches'> {
  const history = navigator as Navigator & { location: Location };
  const loading = () => unrendered(history.location);
  function open(path: string) {
    const { pathname, search, hash, state } = history.location as Location<unknown>;
    history.push(basename.replace(/\/$/, '') + path);
    const callOff = () => !!loading() && (history.replace({ pathname, search, hash }, state), true);
    return { hasMoved: () => true, callOff };
  }
  return { open, loading, path: () => history.location.pathname, error: () => undefined };
}

function useRouter({ router: given }: RouterOption<DataRouter>): Router {
  // The public hooks throw outside a router, and tell a layout nothing of its children's errors.
  const enclosing = useContext(UNSAFE_DataRouterContext)?.router;
  const plain = useContext(UNSAFE_NavigationContext);
  const router = given ?? enclosing;
  if (!router && !plain)
    throw new Error(
      'This hook of webmcp-hooks found no React Router. Mount it inside one, or pass `router`.',
    );
  return {
    ...(router ? withLoaders(router) : inHistory(plain.navigator, plain.basename)),
    matches: (pattern, pathname) => !!matchPath(encodeURI(pattern), pathname),
  };
}

const hooks = /* @__PURE__ */ hooksFor(useRouter);
/** Offers `open_page` for these pages, and `get_current_view`. Call it once, in the layout or above `RouterProvider`. */
export const usePageTools = hooks.usePageTools;
/** A tool of your own that opens a page, unless the person has unsaved work. It answers with the view of that page. */
export const useNavigationTool = hooks.useNavigationTool;
