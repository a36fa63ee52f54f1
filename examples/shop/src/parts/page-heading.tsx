import { useEffect } from 'react';
import { useLocation } from 'react-router';

let isFirstPage = true;

export const focusHeading = () => document.querySelector('h1')?.focus({ preventScroll: true });

/** Does what a browser does for a new page: it sets the title, and has the keyboard start from the top. */
export function PageHeading({ children }: { children: string }) {
  const { key, search } = useLocation();
  useEffect(() => {
    document.title = `${children} · Sticker Shop`;
    // An agent's navigation must not take the keyboard from a person who is typing another search.
    const box = document.querySelector<HTMLInputElement>('[type=search]:focus');
    const isTyping = box && box.value !== (new URLSearchParams(search).get('q') ?? '');
    if (!isFirstPage && !isTyping) focusHeading();
    isFirstPage = false;
  }, [children, key, search]);
  return <h1 tabIndex={-1}>{children}</h1>;
}
