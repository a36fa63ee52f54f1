import { useEffect, useImperativeHandle, useReducer, useState } from 'react';
import { NAME_MS } from '../core/base/index.js';
import { pendingTools } from '../core/host/pending-tools.js';
import { places, type Sign } from '../core/page/index.js';

type Place = string | null | undefined;

/** Resolves when the tools of this commit are registered, or have waited too long for their names. */
async function toolsRegistered() {
  // Their effects may run after the one that announces the place.
  await Promise.resolve();
  const limit = Date.now() + NAME_MS;
  // The set is live, so this also waits for a tool whose definition changes meanwhile.
  for (const registration of pendingTools()) if (Date.now() < limit) await registration;
}

/**
 * Announces a place while both kinds of effect agree on it. Tools register in passive effects, and only
 * layout effects are undone when a Suspense fallback hides a component.
 */
function createSign(rerender: () => void) {
  let visible: Place;
  let mounted: Place;
  let sign: Sign | undefined;

  async function update() {
    const { shown, listeners } = places();
    shown.delete(sign!);
    const wanted = (sign =
      typeof visible === 'string' && visible === mounted ? { place: visible } : undefined);
    if (wanted) await toolsRegistered();
    if (!wanted || wanted !== sign) return;
    shown.add(wanted);
    for (const listener of listeners) listener();
  }

  return {
    setVisible(this: void, place: Place) {
      visible = place;
      void update();
      // Shown again, maybe beside new tools. A render makes React run their passive effects now.
      if (sign) rerender();
    },
    setMounted(place: Place) {
      mounted = place;
      void update();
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
