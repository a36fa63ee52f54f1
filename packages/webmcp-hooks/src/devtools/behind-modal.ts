import { useEffect, useState, type RefObject } from 'react';

const CHECK_MS = 200;

/** Whether a modal dialog of the app makes this element inert. It looks only while `isNeeded`. */
export function useIsBehindModal(element: RefObject<Element | null>, isNeeded: boolean): boolean {
  const [isBehind, setIsBehind] = useState(false);
  useEffect(() => {
    if (!isNeeded) return undefined;
    const timer = setInterval(() => {
      const dialogs = element.current?.ownerDocument.querySelectorAll('dialog[open]') ?? [];
      setIsBehind(
        [...dialogs].some((dialog) => dialog.matches(':modal') && !dialog.contains(element.current)),
      );
    }, CHECK_MS);
    return () => {
      clearInterval(timer);
      setIsBehind(false);
    };
  }, [element, isNeeded]);
  return isBehind;
}
