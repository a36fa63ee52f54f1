'use client';

import { useRouter as useEnclosingRouter, type AnyRouter } from '@tanstack/react-router';
import type { NavigationSettings } from '../react/use-navigation-tool.js';
import { hooksFor, type PageSettings, type RouterOption } from './hooks.js';
import { matcherOf, type Router } from './router.js';

export interface PageToolsOptions extends PageSettings, RouterOption<AnyRouter> {}
export interface NavigationToolOptions<TInput = unknown, TIn extends object = object>
  extends NavigationSettings<TInput, TIn>, RouterOption<AnyRouter> {}

const matches = matcherOf([
  [/\/\{-\$\w+\}(?=\/|$)/, '(/[^/]+)?'],
  [/\/\$$/, '(/.*)?'],
  [/\{\$\}/, '.*'],
  [/\{-\$\w+\}/, '[^/]*'],
  [/\{\$\w+\}|\$\w+/, '[^/]+'],
]);

function open(router: AnyRouter, path: string) {
  const from = router.state.location;
  const { pathname, search, hash } = new URL(path, `http://page${from.pathname}`);
  let hasSettled = false;
  // The router would take a dollar sign for the start of a parameter.
  const to = {
    to: pathname.replaceAll('$', '%24'),
    search: router.options.parseSearch(search),
    hash: hash.slice(1),
  };
  void router.navigate(to).finally(() => (hasSettled = true));

  function callOff() {
    const isEarly = router.state.status === 'pending';
    // The router cannot cancel a navigation, but a newer one takes its place.
    const back = { to: from.pathname.replaceAll('$', '%24'), search: from.search, hash: from.hash };
    if (isEarly) void router.navigate({ ...back, replace: true, resetScroll: false, ignoreBlocker: true });
    return isEarly;
  }
  // Under a blocker, the promise never settles.
  return { hasMoved: () => hasSettled || router.state.location !== from, callOff };
}

/** The router shows a cached page at once, while its loader fetches again. */
const loading = ({ state }: AnyRouter) =>
  state.status === 'pending' ? state.location : state.matches.find(({ isFetching }) => isFetching)?.id;

function error({ state }: AnyRouter) {
  // In version 1.168, an address that no route matches has the mark `globalNotFound`.
  const isMissing = (route: object) =>
    ['_notFound', 'globalNotFound'].some((mark) => Reflect.get(route, mark));
  if (state.matches.some((route) => route.status === 'notFound' || isMissing(route))) return 'not_found';
  return state.matches.some((route) => route.status === 'error') ? 'error' : undefined;
}

function useRouter({ router: given }: RouterOption<AnyRouter>): Router {
  const enclosing: AnyRouter | null = useEnclosingRouter({ warn: false });
  const router = given ?? enclosing;
  if (!router)
    throw new Error(
      'This hook of webmcp-hooks found no TanStack Router. Mount it inside one, or pass `router`.',
    );
  return {
    open: (path) => open(router, path),
    loading: () => loading(router),
    error: () => error(router),
    path: () => router.state.location.pathname,
    matches,
  };
}

const hooks = /* @__PURE__ */ hooksFor(useRouter);
/** Offers `open_page` for these pages, and `get_current_view`. Call it once, in the layout or above `RouterProvider`. */
export const usePageTools = hooks.usePageTools;
/** A tool of your own that opens a page, unless the person has unsaved work. It answers with the view of that page. */
export const useNavigationTool = hooks.useNavigationTool;
