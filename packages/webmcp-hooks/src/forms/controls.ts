// The controls of a plain form. What a field shows is a list of texts, as in `FormData`.
import { abridge, invalidInput, remember, type Fields } from '../core/base/index.js';
import { sameJson } from '../core/json/index.js';
import { watching } from '../core/person/watching.js';
import type { Convert } from './own-fields.js';
import { isPlain, setAt } from './values.js';

type Control = HTMLInputElement & Partial<Pick<HTMLSelectElement, 'options' | 'selectedOptions'>>;

/** The person cannot check what one of these holds, so it takes no value and gives none. */
const UNSEEN = /^(hidden|password|file|submit|button|reset|image)$/;

/** `place[city]` is the field `place.city`, and `tags[]` is `tags`. */
export const nameOf = ({ name }: Pick<Control, 'name'>): string =>
  name.replace(/\[\]$/, '').replace(/\[(.*?)\]/g, '.$1');

const isToggle = ({ type }: Control) => type === 'checkbox' || type === 'radio';
const isChoice = (control: Control) => isToggle(control) || !!control.options;
const takesValue = (control: Control) => !control.matches(':disabled') && !control.readOnly;

export function controlsOf(form: HTMLFormElement): Map<string, Control[]> {
  const fields = new Map<string, Control[]>();
  // A control named "elements" would take the place of that property.
  for (const control of Reflect.get(HTMLFormElement.prototype, 'elements', form) as Iterable<Control>) {
    if (control.name && control.matches('input, select, textarea') && !UNSEEN.test(control.type))
      remember(fields, nameOf(control), () => []).push(control);
  }
  return fields;
}

export const textsOf = (controls: Control[] = []): string[] =>
  controls.flatMap((control) => {
    if (control.selectedOptions) return Array.from(control.selectedOptions, ({ value }) => value);
    return isToggle(control) && !control.checked ? [] : control.value;
  });

export function valuesOf(form: HTMLFormElement): Fields {
  const values: Fields = {};
  for (const [name, controls] of controlsOf(form)) {
    const sent = controls.filter((control) => !control.matches(':disabled'));
    if (sent.length) setAt(values, name, textsOf(sent));
  }
  return values;
}

/** Makes a value of those texts, or of one of them, for the agent. */
export const fromTexts: Convert = (value, types) => {
  if (isPlain(value)) return value;
  if (Array.isArray(value) && types.includes('array')) return value.filter(Boolean);
  const [text] = [value].flat() as (string | undefined)[];
  if (types.includes('string')) return text;
  if (types.includes('boolean')) return !!text && text !== 'false';
  if (!types.includes('number') && !types.includes('integer')) return text;
  return text?.trim() ? (Number.isFinite(Number(text)) ? Number(text) : text) : undefined;
};

/** The text that an input would make of a value, unless it would lose a part of it. */
function asShown(control: Control, value: unknown): string | undefined {
  const date = value instanceof Date && control.type === 'date' ? value.toJSON()?.slice(0, 10) : undefined;
  const trial = control.cloneNode() as Control;
  const text = (date ?? String(value)).replaceAll('\r\n', '\n');
  trial.value = text;
  const isTidied =
    trial.value.toLowerCase() === text.toLowerCase() || (control.type === 'datetime-local' && trial.value);
  return isTidied && (date || typeof value !== 'object') ? trial.value : undefined;
}

/** What a field must show for a value. It throws if the field cannot. */
export function toTexts(name: string, value: unknown, controls: Control[] = []): string[] {
  function refuse(reason: string): never {
    throw invalidInput(`Invalid input. ${name}: ${reason}. No field was changed.`);
  }
  const usable = controls.filter(takesValue);
  const [first] = usable;
  if (!first) refuse('the form has no field that can show this now. Leave it out');
  if (typeof value === 'boolean' && first.type === 'checkbox' && controls.length === 1)
    return value ? [first.value] : [];
  const items = [value ?? []].flat();
  const holdsMany = first.type === 'checkbox' || first.type === 'select-multiple';
  if (!holdsMany && items.length > (isChoice(first) ? 1 : usable.length))
    refuse('the field cannot hold that many values');
  if (!isChoice(first))
    return controls.map(
      (control) =>
        (takesValue(control) ? asShown(control, items.shift() ?? '') : control.value) ??
        refuse(`a field of type ${control.type} cannot show this value`),
    );

  const options = usable.flatMap((control) => [...(control.options ?? [control])]);
  const offered = options.flatMap((option) => (option.matches(':disabled') ? [] : option.value));
  const texts = holdsMany || items.length ? items.map(String) : [''];
  if (texts.some((text) => !offered.includes(text)))
    refuse(
      `the field has no such option. Its options are ${abridge(JSON.stringify(offered.filter(Boolean)), 600)}`,
    );
  return offered.filter((text, index) => texts.includes(text) && offered.indexOf(text) === index);
}

/** Changes one control as the person would, so that React and the app's handlers hear of it. */
function operate(control: Control, texts: string[], index: number) {
  if (isToggle(control)) {
    const isWanted = texts.includes(control.value);
    if (control.checked === isWanted || (control.type === 'radio' && !isWanted)) return;
    // Radix's hidden input only follows the button before it.
    const button = control.hasAttribute('aria-hidden') ? control.previousElementSibling : null;
    return ((button as HTMLElement | null) ?? control).click();
  }
  if (control.options) for (const option of control.options) option.selected = texts.includes(option.value);
  // React ignores a change that goes through the setter which it has put on the element.
  else Reflect.set(Object.getPrototypeOf(control) as object, 'value', texts[index], control);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export async function showTexts(form: HTMLFormElement, wanted: Map<string, string[]>): Promise<void> {
  let fields = controlsOf(form);
  for (const name of fields.keys()) {
    const texts = wanted.get(name);
    // An earlier change may have made the app replace these controls.
    if (texts && fields.get(name)?.some(({ isConnected }) => !isConnected)) fields = controlsOf(form);
    if (!texts || sameJson(textsOf(fields.get(name)), texts)) continue;
    for (const [index, control] of fields.get(name)?.entries() ?? []) {
      watching().isFilling = true;
      operate(control, texts, index);
      watching().isFilling = false;
      // React renders that change before the next one, which may build on it.
      await Promise.resolve();
    }
  }
}

/** Whether a field has ignored what it was given. An app may tidy a text, as a mask does, but must not change a choice. */
export const hasIgnored = (controls: Control[] = [], wanted: string[], before?: string[]): boolean =>
  !sameJson(textsOf(controls), wanted) && (controls.some(isChoice) || sameJson(textsOf(controls), before));
