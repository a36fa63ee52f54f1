import { useEffect, useInsertionEffect, useRef } from 'react';
import { views } from '../core/page/views.js';
import { ToolError } from '../core/tool/failure.js';
import type { WebMcpOptions } from '../core/tool/options.js';
import { navigationTool, type NavigationSettings } from '../react/internal/navigation-tool.js';
import type { WebMcpState } from '../react/internal/tracked-state.js';
import { useAgentViewTool } from '../react/use-agent-view-tool.js';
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

export function useRouterTool<TInput, TIn extends object>(
  router: Router,
  options: NavigationSettings<TInput, TIn>,
): WebMcpState {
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
  const url = path.startsWith('/')
    ? new URL(`http://page${path.replace(/%(?![\da-f]{2})/gi, '%25')}`)
    : undefined;
  return url?.pathname.startsWith('//') ? undefined : url;
}

export function useRouterPages(router: Router, options: PageSettings): WebMcpState {
  const { pages, view = true, enabled = true, exposedTo, onError } = options;
  const patterns = Object.keys(pages);
  useAgentViewTool({ enabled: enabled && view, exposedTo, onError });
  return useRouterTool(router, {
    name: 'open_page',
    description: [
      'Opens a page, and answers with what it shows. The pages are:',
      ...patterns.map((pattern) => `${pattern} - ${pages[pattern]}`),
    ].join('\n'),
    inputSchema: INPUT,
    enabled,
    exposedTo,
    onError,
    to({ path }: { path: string }) {
      const url = parsePath(path.trim());
      if (url && patterns.some((pattern) => router.matches(pattern, url.pathname)))
        return url.pathname + url.search + url.hash;
      throw new ToolError(`That path is no page that you can open. The pages are: ${patterns.join(', ')}`, {
        code: 'invalid_input',
      });
    },
  });
}
