import { useEffect, useInsertionEffect, useRef } from 'react';
import { invalidInput } from '../core/base/index.js';
import { views } from '../core/page/index.js';
import type { WebMcpOptions } from '../core/tool/index.js';
import { useAgentViewTool } from '../react/use-agent-view-tool.js';
import { navigationTool, type NavigationSettings } from '../react/use-navigation-tool.js';
import { useWebMcp } from '../react/use-web-mcp.js';
import { pageRouter, routerTrip } from './follow.js';
import type { Router } from './router.js';

export interface PageSettings extends Pick<WebMcpOptions, 'enabled' | 'exposedTo' | 'onError'> {
  /** The pages that an agent may open. Each key is a pattern in the router's syntax, and its text is for the agent. Required. */
  pages: Record<string, string>;
  /** `false` leaves out `get_current_view`, for an app that offers its own. Default: `true`. */
  view?: boolean | undefined;
}

const INPUT = {
  type: 'object',
  properties: {
    path: { type: 'string', description: 'The path of a page, with its query if it takes one.' },
  },
  required: ['path'],
} as const;

function useRouterTool<TInput, TIn extends object>(router: Router, options: NavigationSettings<TInput, TIn>) {
  const latest = useRef(router);
  useInsertionEffect(() => void (latest.current = router));
  useEffect(() => {
    const { routers } = views();
    const entry = pageRouter(() => latest.current);
    routers.add(entry);
    return () => void routers.delete(entry);
  }, []);
  return useWebMcp(navigationTool(options, (path, work) => routerTrip(router, path, work)));
}

/** The path that an agent means, as the browser would escape it. There is none for another origin. */
function parsePath(sent: string): URL | undefined {
  const { origin } = location;
  // A whole address may have its route in the fragment.
  const path = sent.startsWith(`${origin}/`) ? sent.slice(origin.length).replace(/^[^#]*#(?=\/)/, '') : sent;
  // Appended, because a browser reads "//host" and "/\host" as another origin.
  const url = path.startsWith('/') && new URL(`http://page${path.replace(/%(?![\da-f]{2})/gi, '%25')}`);
  return url && !url.pathname.startsWith('//') ? url : undefined;
}

function useRouterPages(router: Router, options: PageSettings) {
  const { pages, view = true, enabled = true, exposedTo, onError } = options;
  const patterns = Object.keys(pages);
  const list = patterns.map((pattern) => `\n${pattern} - ${pages[pattern]}`).join('');
  useAgentViewTool({ enabled: enabled && view, exposedTo, onError });
  return useRouterTool(router, {
    name: 'open_page',
    description: `Opens a page, and answers with what it shows. The pages are:${list}`,
    inputSchema: INPUT,
    enabled,
    exposedTo,
    onError,
    to({ path }: { path: string }) {
      const url = parsePath(path.trim());
      if (url && patterns.some((pattern) => router.matches(pattern, url.pathname)))
        return url.pathname + url.search + url.hash;
      throw invalidInput(`That path is no page that you can open. The pages are: ${patterns.join(', ')}`);
    },
  });
}

export interface RouterOption<TRouter> {
  /** Your router, for a hook that is mounted above `RouterProvider`. Default: the router that the hook is inside. */
  router?: TRouter | undefined;
}

/** The two hooks of an adapter. `TOptions` are the options with which it finds its router. */
export const hooksFor = <TOptions>(useRouter: (options: TOptions) => Router) => ({
  usePageTools: (options: PageSettings & TOptions) => useRouterPages(useRouter(options), options),
  useNavigationTool: <TInput = unknown, const TIn extends object = object>(
    options: NavigationSettings<TInput, TIn> & TOptions,
  ) => useRouterTool(useRouter(options), options),
});
