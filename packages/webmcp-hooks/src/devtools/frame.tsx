import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { capture } from '../core/base/index.js';
import { dropRepeats, dropSecondClick, isEscape } from '../react/internal/stray-events.js';
import { isPress, KEEP_INSIDE, KEY_EVENTS } from '../react/internal/stray-events.js';
import { useDock } from './dock.js';
import { styles } from './styles.js';

function openWindow(): Window | null {
  const popup = window.open('', '', 'popup,width=440,height=720');
  if (!popup) return null;
  popup.document.title = `WebMCP inspector: ${document.title}`;
  // Without this, a phone lays the window out 980 px wide.
  const viewport = { name: 'viewport', content: 'width=device-width, initial-scale=1' };
  popup.document.head.append(Object.assign(popup.document.createElement('meta'), viewport));
  return popup;
}

interface FrameProps {
  label: ReactNode;
  open: boolean;
  setOpen: (open: boolean) => void;
  autoFocus: boolean;
  children: ReactNode;
}

/** What holds the panel: a button, an edge of the page, or a window that no modal dialog can make inert. */
export function Frame({ label, open, setOpen, autoFocus, children }: FrameProps) {
  const [popup, setPopup] = useState<Window | null>(null);
  const [isBlocked, setIsBlocked] = useState(false);
  const { edge, nextEdge, prefersWindow, choose } = useDock(open && !popup);
  // One element moves between the page and the window, so the panel keeps its inputs and running calls.
  const [container] = useState(() => document.createElement('div'));
  const home = useRef<HTMLDivElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const wantsFocus = useRef(autoFocus);

  useLayoutEffect(() => {
    container.style.setProperty('display', 'contents');
    (popup?.document.body ?? home.current)?.append(container);
    if (wantsFocus.current) toggle.current?.focus();
    wantsFocus.current = !!popup;
  }, [container, popup]);

  useEffect(() => {
    if (!popup) return undefined;
    const listening = new AbortController();
    function onClosed() {
      // At once, because a closed window's elements stop hearing events.
      home.current?.append(container);
      setPopup(null);
      setOpen(false);
    }
    popup.addEventListener('pagehide', onClosed, listening);
    window.addEventListener('pagehide', () => popup.close(), listening);
    return () => (listening.abort(), popup.close());
  }, [container, popup, setOpen]);

  // A dialog of the app gives the focus back to the panel as it closes. A second press or Escape must not act there.
  useEffect(() => {
    const isInside = ({ target }: Event) => target instanceof Node && container.contains(target);
    return capture(window, ['keydown'], (first: KeyboardEvent) => {
      const isRepeat = first.key === 'Escape' ? isEscape : isPress;
      if (isRepeat(first) && !isInside(first))
        dropRepeats(first, KEY_EVENTS, (event) => isRepeat(event) && isInside(event));
    });
  }, [container]);

  function moveToWindow() {
    const opened = openWindow();
    wantsFocus.current = !!opened;
    setIsBlocked(!opened);
    setPopup(opened);
    choose(opened ? 'window' : edge);
  }

  function close() {
    setOpen(false);
    setPopup(null);
    toggle.current?.focus();
  }

  function show() {
    setOpen(true);
    // A browser opens a window only for a click, so a reload cannot bring it back by itself.
    if (prefersWindow) moveToWindow();
  }

  const panel = (
    <aside
      {...KEEP_INSIDE}
      style={styles[popup ? 'window' : open ? edge : edge === 'left' ? 'closedAtLeft' : 'closed']}
      aria-label="WebMCP inspector"
      data-webmcp-saved
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === 'Escape') close();
      }}
    >
      {/* These buttons move, and so leave something else under the pointer. */}
      <div style={styles.controls} onClick={({ nativeEvent }) => dropSecondClick(nativeEvent)}>
        <button
          ref={toggle}
          type="button"
          style={styles.toggle}
          aria-expanded={open}
          onClick={open ? close : show}
        >
          {label}
        </button>
        {open && (
          <button
            type="button"
            style={styles.button}
            aria-label={popup ? undefined : `Move to the ${nextEdge}`}
            onClick={() => (choose(popup ? edge : nextEdge), setPopup(null))}
          >
            {popup ? 'Back to the page' : 'Move'}
          </button>
        )}
        {open && !popup && (
          <button type="button" style={styles.button} aria-label="Open in a window" onClick={moveToWindow}>
            Window
          </button>
        )}
      </div>
      {open && isBlocked && (
        <p role="status" style={styles.note}>
          The browser blocked the window. Allow pop-ups for this page, or move the panel to another edge.
        </p>
      )}
      {children}
    </aside>
  );

  return (
    <div ref={home} style={styles.home}>
      {createPortal(panel, container)}
    </div>
  );
}
