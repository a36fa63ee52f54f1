import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { useArrival } from 'webmcp-hooks/page';

let isFirstPage = true;

export const focusHeading = () => document.querySelector('h1')?.focus({ preventScroll: true });

/**
 * Does what a browser does for a new page: it sets the title, and has the keyboard start from the top.
 * Every page has one, an error page too, so this is also where pages announce their arrival.
 */
export function PageHeading({ children }: { children: string }) {
  const { key, pathname, search, state } = useLocation();
  const byAgent = state === 'agent';
  useArrival(pathname + search);
  useEffect(() => {
    document.title = `${children} · Sticker Shop`;
    // An agent's navigation must not take the keyboard from a person who is typing.
    if (!isFirstPage && !(byAgent && document.activeElement instanceof HTMLInputElement)) focusHeading();
    isFirstPage = false;
  }, [children, key, byAgent]);
  return <h1 tabIndex={-1}>{children}</h1>;
}
