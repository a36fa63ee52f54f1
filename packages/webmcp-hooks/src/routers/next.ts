'use client';

import { useRouter as useNextRouter } from 'next/navigation.js';
import { startTransition, useEffect, useRef, useState } from 'react';
import type { NavigationSettings } from '../react/internal/navigation-tool.js';
import type { WebMcpState } from '../react/internal/tracked-state.js';
import { useRouterPages, useRouterTool, type PageSettings } from './hooks.js';
import { matcherOf, type Router } from './router.js';

export type PageToolsOptions = PageSettings;
export type NavigationToolOptions<TInput = unknown, TIn extends object = object> = NavigationSettings<
  TInput,
  TIn
>;

const matches = matcherOf([
  [/\/\[\[\.{3}[^\]]+\]\]/, '(/.*)?'],
  [/\[\.{3}[^\]]+\]/, '.+'],
  [/\[[^\]]+\]/, '[^/]+'],
]);

function useRouter(): Router {
  const router = useNextRouter();
  // The router gives no promise. But a count that is set in its transition shows together with the new page.
  const [count, setCount] = useState(0);
  const visits = useRef({ started: 0, shown: 0 });
  useEffect(() => {
    const { current } = visits;
    current.shown = count;
    // The new page may take the place of this component.
    return () => void (current.shown = Infinity);
  }, [count]);

  function open(path: string) {
    const visit = ++visits.current.started;
    startTransition(() => {
      router.push(path);
      setCount(visit);
    });
    return () => (visits.current.shown >= visit ? 'shown' : 'loading');
  }
  return { open, matches };
}

/** Offers `open_page` for these pages, and `get_current_view`. Call it once, in a client component of the root layout. */
export function usePageTools(options: PageToolsOptions): WebMcpState {
  return useRouterPages(useRouter(), options);
}

/** A tool of your own that opens a page, unless the person has unsaved work. It answers with the view of that page. */
export function useNavigationTool<TInput = unknown, const TIn extends object = object>(
  options: NavigationToolOptions<TInput, TIn>,
): WebMcpState {
  return useRouterTool(useRouter(), options);
}
