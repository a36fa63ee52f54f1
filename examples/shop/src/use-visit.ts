import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Visit } from '../model';
import * as api from './api';

/** For what runs outside of React, as a loader does. */
export const latest = {} as { visit: Visit };

/** The visit as the server last gave it. `onNewUser` hears when a reply is for another user than the one before. */
export function useVisit(onNewUser: (before: Visit, now: Visit) => void) {
  const [visit, setVisit] = useState(latest.visit);
  const lastRequest = useRef<Promise<unknown>>(Promise.resolve());

  function accept(fresh: Visit, isOwnSwitch = false): Visit {
    const before = latest.visit;
    Object.assign(latest, { visit: fresh });
    setVisit(fresh);
    if (fresh.user.id !== before.user.id && (fresh.hasExpired || !isOwnSwitch)) onNewUser(before, fresh);
    return fresh;
  }

  function recover(error: api.ApiError): never {
    if (error.problem.visit) accept(error.problem.visit);
    throw error;
  }

  /** Requests go out one at a time, so an order cannot overtake the change before it. */
  function load(request: () => Promise<Visit>, isOwnSwitch = false): Promise<Visit> {
    const loading = lastRequest.current.then(request).then((fresh) => accept(fresh, isOwnSwitch), recover);
    lastRequest.current = loading.catch(() => {});
    return loading;
  }

  // Any request can find that out, a search too. If this one fails, the next tries again.
  const beginAnew = useEffectEvent(() => void load(api.startVisit).catch(() => {}));
  useEffect(() => {
    const listener = () => beginAnew();
    addEventListener('visit-expired', listener);
    return () => removeEventListener('visit-expired', listener);
  }, []);

  return { visit, load };
}
