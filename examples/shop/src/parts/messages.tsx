import { useEffect, type MouseEvent } from 'react';
import { useNavigation } from 'react-router';
import type { ShopState } from '../shop-state';
import { focusHeading } from './page-heading';
import { absorbSecondClick } from './second-click';

/** What is under way and how it ended. Both float over the page, so they show wherever it is scrolled to. */
export function Messages({ shop: { pending, message, setMessage } }: { shop: ShopState }) {
  const isLoading = useNavigation().state !== 'idle';
  const doing = pending.at(-1) ?? (isLoading ? 'Loading…' : undefined);

  useEffect(() => {
    // The action may have removed the button that had the focus.
    if (message && document.activeElement === document.body) focusHeading();
  }, [message]);

  function dismiss(event: MouseEvent) {
    absorbSecondClick(event);
    const source = message?.source;
    if (source instanceof HTMLElement && source.isConnected && source !== document.body) source.focus();
    else focusHeading();
    setMessage(undefined);
  }

  return (
    <>
      <p role="status" className="toast">
        {doing ?? (!message?.isFault && message?.text)}
      </p>
      {message?.isFault && (
        <p role="alert" className="notice">
          {message.text} <button onClick={dismiss}>Dismiss</button>
        </p>
      )}
    </>
  );
}
