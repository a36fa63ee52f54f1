import { announcedTrip } from '../core/page/arrival.js';
import { navigationTool, type NavigationSettings } from './internal/navigation-tool.js';
import type { WebMcpState } from './internal/tracked-state.js';
import { useWebMcp } from './use-web-mcp.js';

export interface NavigationToolOptions<
  TInput = unknown,
  TIn extends object = object,
> extends NavigationSettings<TInput, TIn> {
  /** The router's own function. Required. */
  navigate(this: void, place: string): unknown;
}

/**
 * Lets an agent open a page, unless the person has unsaved work. It answers with the view, once a component has
 * announced that page with `useArrival`. The adapter of a router has a version that needs no announcement.
 */
export function useNavigationTool<TInput = unknown, const TIn extends object = object>(
  options: NavigationToolOptions<TInput, TIn>,
): WebMcpState {
  return useWebMcp(navigationTool(options, (place) => announcedTrip(place, options.navigate)));
}
