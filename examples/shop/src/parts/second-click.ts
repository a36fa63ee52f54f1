import type { MouseEvent } from 'react';

export const DOUBLE_CLICK_MS = 500;

/** For a button that makes way for another. It covers the spot, so that a double click or tap acts once. */
export function absorbSecondClick({ clientX, clientY, detail }: MouseEvent): void {
  if (!detail) return;
  const cover = document.body.appendChild(document.createElement('div'));
  cover.className = 'cover';
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  setTimeout(() => cover.remove(), DOUBLE_CLICK_MS);
}
