import { dropRepeats, isPress, KEY_EVENTS } from '../react/internal/second-press.js';

/**
 * A dialog of the app gives the focus back to the panel as it closes. The second half of a double press on one
 * of its buttons must not act there. Returns the function that ends this.
 */
export function keepOutSecondKeys(panel: Element): () => void {
  const isInside = ({ target }: Event) => target instanceof Node && panel.contains(target);
  function onKeyDown(first: KeyboardEvent) {
    if (isPress(first) && !isInside(first))
      dropRepeats(first, KEY_EVENTS, (event) => isPress(event) && isInside(event));
  }
  window.addEventListener('keydown', onKeyDown, true);
  return () => window.removeEventListener('keydown', onKeyDown, true);
}
