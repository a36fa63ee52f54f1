import { useEffect, useState } from 'react';
import { useLocation } from 'react-router';

const SUCCESS_SHOWS_MS = 6000;

export interface Message {
  text: string;
  isFault?: boolean;
  /** Whether it says more than the failure of the action under way would, and so stays in its place. */
  isSticky?: boolean;
  /** What had the focus when the action began. */
  source?: Element | null;
}

/** The one way in which the shop shows that an action is under way, and then how it ended. */
export function useFeedback(first?: Message) {
  const [pending, setPending] = useState<string[]>([]);
  const [message, setMessage] = useState(first);

  // A message belongs to the page on which it appeared. But an
  // order must not take away the notice of a change that it overtook.
  const { key, state } = useLocation();
  const [shownAt, setShownAt] = useState(key);
  if (key !== shownAt) {
    setShownAt(key);
    if (state !== 'ordered') setMessage(undefined);
  }

  useEffect(() => {
    if (!message || message.isFault) return;
    const timer = setTimeout(() => setMessage(undefined), SUCCESS_SHOWS_MS);
    return () => clearTimeout(timer);
  }, [message]);

  /** Shows `doing` while the action runs. The action gives the words for its success. */
  async function attempt(doing: string, action: () => Promise<string | void>): Promise<void> {
    const source = document.activeElement;
    setPending((all) => [...all, doing]);
    setMessage(undefined);
    try {
      const text = await action();
      // An action before this one may have failed meanwhile, and the person must still read why.
      if (text) setMessage((shown) => (shown?.isFault ? shown : { text }));
    } catch (error) {
      setMessage((shown) =>
        shown?.isSticky ? shown : { text: (error as Error).message, isFault: true, source },
      );
    } finally {
      setPending((all) => all.toSpliced(all.indexOf(doing), 1));
    }
  }

  return {
    pending,
    message,
    setMessage,
    attempt: (...args: Parameters<typeof attempt>) => void attempt(...args),
  };
}
