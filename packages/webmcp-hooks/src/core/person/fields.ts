import { abridge } from '../tool/text.js';

const NOT_TEXT = /^(button|checkbox|color|file|hidden|image|radio|range|reset|submit)$/;
const EDITOR = '[contenteditable]:not([contenteditable="false"])';
const MAX_LABEL = 80;

/** An input, a textarea or an editor. Only the first two have a value. */
export type Field = HTMLElement & Partial<Omit<HTMLInputElement, keyof HTMLElement>>;

export function asField(target: unknown): Field | undefined {
  const element = target as Field | null;
  const takesText = element?.matches?.(`input, textarea, ${EDITOR}`) && !NOT_TEXT.test(element.type ?? '');
  return takesText ? element! : undefined;
}

/** The text field in which an event happened, also inside a shadow root. */
export const fieldOf = (event: Event): Field | undefined => asField(event.composedPath()[0]);

export const textOf = (field: Field): string => field.value ?? field.textContent;

/** The words of a label. It may enclose its field, whose text must stay in the page. */
function wordsOf(node: Node | null | undefined): string {
  if (!node || asField(node)) return '';
  return node.nodeValue ?? Array.from(node.childNodes, wordsOf).join('');
}

/** What the person calls a field, or nothing if it has no name. */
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
