import { useEffect, useState, useSyncExternalStore } from 'react';
import { capture, tryOr } from '../core/base/index.js';
import { DOCK } from './styles.js';

export type Edge = keyof typeof DOCK;

/** From this width on, the page keeps enough of its own beside the panel. */
const WIDE_PX = 1100;
const STORAGE_KEY = 'webmcp-hooks.inspector';
const WIDE_EDGES: Edge[] = ['right', 'bottom', 'left', 'top'];
const NARROW_EDGES: Edge[] = ['bottom', 'top'];

const onResize = (listener: () => void) => capture(window, ['resize'], listener);

/** The edge at which the panel docks. While it is docked the page makes room there, so none of it is covered. */
export function useDock(isDocked: boolean) {
  // Where the developer last put the panel: at an edge, or in a window. A sandboxed page has no storage.
  const [place, setPlace] = useState(() => tryOr(() => localStorage.getItem(STORAGE_KEY), null));
  function choose(chosen: Edge | 'window') {
    setPlace(chosen);
    tryOr(() => localStorage.setItem(STORAGE_KEY, chosen), undefined);
  }
  const edges = useSyncExternalStore(onResize, () => (innerWidth >= WIDE_PX ? WIDE_EDGES : NARROW_EDGES));
  const edge = edges.find((each) => each === place) ?? edges[0]!;

  useEffect(() => {
    // An adopted sheet changes no element of the app. A test's DOM may not have them.
    if (!isDocked || !document.adoptedStyleSheets) return undefined;
    const sheet = new CSSStyleSheet();
    // Scroll padding keeps what the keyboard focuses out from under the panel. An app can move its fixed
    // elements, which padding does not affect, by the custom property.
    sheet.replaceSync(
      `:root { padding-${edge}: ${DOCK[edge]} !important; scroll-padding-${edge}: ${DOCK[edge]}; --webmcp-inspector-${edge}: ${DOCK[edge]} }`,
    );
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
    };
  }, [isDocked, edge]);

  const nextEdge = edges[(edges.indexOf(edge) + 1) % edges.length]!;
  return { edge, nextEdge, prefersWindow: place === 'window', choose };
}
