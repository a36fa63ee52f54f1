// react-hook-form sets a native select once. If its options come later, the browser shows the first of them.
import type { UseFormReturn } from 'react-hook-form';
import { isUnderKey } from '../core/page/index.js';
import { textOf } from '../core/person/fields.js';
import { snapshotOf } from '../forms/values.js';

/** The selects under this key that show something else than the form holds, each with what the form holds. */
function findStale(form: UseFormReturn, key: string) {
  const selects = document.querySelectorAll<HTMLSelectElement>('select[name]:not([aria-hidden])');
  return [...selects].flatMap((select) => {
    const wanted = isUnderKey(select, key) && [snapshotOf(form.getValues(select.name))].flat().map(String);
    return !wanted || textOf(select) === wanted.join() ? [] : { select, wanted };
  });
}

/** Selects what the form holds as soon as that option is there. Returns the function that ends this. */
export function followOptions(form: UseFormReturn, latestKey: () => string): () => void {
  const observer = new MutationObserver((records) => {
    if (!records.some(({ target }) => (target as Partial<Element>).closest?.('select'))) return;
    for (const { select, wanted } of findStale(form, latestKey())) {
      const options = [...select.options];
      if (options.some(({ value }) => wanted.includes(value)))
        for (const option of options) option.selected = wanted.includes(option.value);
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** If the option never came, the person saves what they see. */
export function takeShownOptions(form: UseFormReturn, key: string): void {
  for (const { select } of findStale(form, key)) select.dispatchEvent(new Event('change', { bubbles: true }));
}
