import { abridge } from '../base/index.js';

const NOT_TEXT = /^(button|checkbox|color|file|hidden|image|radio|range|reset|submit)$/;
const EDITOR = '[contenteditable]:not([contenteditable="false"])';
/** The controls that offer a choice, be they native or those of a library such as Radix. */
const CHOICE =
  'select, [type="checkbox"], [type="radio"], [role="checkbox"], [role="switch"], [role="radiogroup"], [role="combobox"]';
const MAX_LABEL = 80;

/** An input, a textarea, an editor or a choice. An editor has no value. */
export type Field = HTMLElement & Partial<Omit<HTMLInputElement, keyof HTMLElement>>;

export function asField(target: unknown): Field | undefined {
  const element = target as Field | null;
  const takesText = element?.matches?.(`input, textarea, ${EDITOR}`) && !NOT_TEXT.test(element.type ?? '');
  return takesText ? element! : undefined;
}

export const fieldOf = (event: Event): Field | undefined => asField(event.composedPath()[0]);

const radiosOf = (radio: Field) =>
  [...(radio.form?.elements ?? [radio])].filter(
    (each: Partial<Field>) => each.type === 'radio' && each.name === radio.name,
  ) as Field[];

/** The choice on which an event happened. The first button of a radio group stands for all of them. */
export function choiceOf(event: Event): Field | undefined {
  const target = event.composedPath()[0] as Partial<Element>;
  const choice = (target.closest?.('label')?.control ?? target).closest?.(CHOICE) as Field | null | undefined;
  // Radix keeps a hidden control beside each of its own, and changes that for the app's updates too.
  if (!choice || asField(choice) || choice.getAttribute('aria-hidden') === 'true') return undefined;
  return choice.type === 'radio' ? radiosOf(choice)[0] : choice;
}

/** By the time of its click, a native checkbox or radio button has changed already. */
export const isToggled = ({ type, target }: Event): boolean =>
  type === 'click' && (target as Field).localName === 'input' && !asField(target);

export function textOf(field: Field): string {
  if (asField(field)) return field.value ?? field.textContent;
  if (field.type === 'checkbox') return String(field.checked);
  if (field.type === 'radio') return radiosOf(field).find(({ checked }) => checked)?.value ?? '';
  const { selectedOptions } = field as Partial<HTMLSelectElement>;
  if (selectedOptions) return Array.from(selectedOptions, ({ value }) => value).join();
  const marks = [field, ...field.querySelectorAll('[aria-checked]')].map((each) =>
    each.getAttribute('aria-checked'),
  );
  return marks.some(Boolean) ? marks.join() : field.textContent;
}

/** The words of a label. It may enclose its field, whose text must stay in the page. */
function wordsOf(node: Node | null | undefined): string {
  if (!node || asField(node) || (node as Partial<Element>).matches?.(CHOICE)) return '';
  return node.nodeValue ?? Array.from(node.childNodes, wordsOf).join('');
}

export function labelOf(field: Field): string | undefined {
  const labelledBy = field.getAttribute('aria-labelledby')?.split(' ') ?? [];
  const label = [
    labelledBy.map((id) => wordsOf(document.getElementById(id))).join(' '),
    field.getAttribute('aria-label'),
    wordsOf(field.labels?.[0]),
    field.placeholder,
    field.name,
  ].find((text) => text?.trim());
  return label ? abridge(label.trim(), MAX_LABEL) : undefined;
}
