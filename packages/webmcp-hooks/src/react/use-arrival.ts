import { useEffect, useImperativeHandle, useReducer, useState } from 'react';
import { announce } from '../core/page/places.js';

type Place = string | null | undefined;

/**
 * Announces a place while both kinds of effect agree on it. Tools register in passive effects, and only
 * layout effects are undone when a Suspense fallback hides a component.
 */
function createSign(rerender: () => void) {
  let visible: Place;
  let mounted: Place;
  let stop: (() => void) | undefined;

  function update() {
    stop?.();
    stop = typeof visible === 'string' && visible === mounted ? announce(visible) : undefined;
  }

  return {
    setVisible(this: void, place: Place) {
      visible = place;
      update();
      // Shown again, maybe beside new tools. A render makes React run their passive effects now.
      if (stop) rerender();
    },
    setMounted(place: Place) {
      mounted = place;
      update();
    },
  };
}

/** Tells `waitForArrival` that this place shows. Call it in a page's content, with `null` until it has its data. */
export function useArrival(place: string | null | undefined): void {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [sign] = useState(() => createSign(rerender));
  // A layout effect, without React 18's warning on the server.
  useImperativeHandle<Place, Place>(sign.setVisible, () => place, [place]);
  useEffect(() => {
    sign.setMounted(place);
    return () => sign.setMounted(null);
  }, [sign, place]);
}
