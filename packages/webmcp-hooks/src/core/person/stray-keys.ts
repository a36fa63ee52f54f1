import { asField, fieldOf } from './fields.js';

/**
 * Call it just before a request or a draft shows. If the person is in a text field, their next Space or Enter was
 * meant for that field, wherever the focus has gone by then. Returns the function that ends the guard.
 */
export function guardAgainstStrayKeys(): () => void {
  const home = asField(document.activeElement);
  const guard = new AbortController();
  const end = () => guard.abort();

  function onKey(event: KeyboardEvent) {
    const { key } = event;
    const field = fieldOf(event);
    if (/^(Tab|Arrow)/.test(key)) return end();
    if (field === home || !(key === 'Enter' || (key === ' ' && !field))) return;
    event.stopImmediatePropagation();
    // In a textarea or an editor, Enter still begins a new line.
    if (!field || field.localName === 'input') event.preventDefault();
  }

  if (home) {
    const options = { capture: true, signal: guard.signal };
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('keyup', onKey, options);
    window.addEventListener('pointerdown', end, options);
  }
  return end;
}
