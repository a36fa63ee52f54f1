const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
/** "1.299" is a little over one in some countries, and over a thousand in others. */
const MAYBE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;
/** Longer than any double written out in full. */
const MAX_NUMBER_LENGTH = 400;

const significantDigits = (number: string) => number.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');

/** Whether a text is a number that has one reading, and that JavaScript can hold without changing it. */
function isExactNumber(text: string): boolean {
  if (text.length > MAX_NUMBER_LENGTH || !JSON_NUMBER.test(text) || MAYBE_THOUSANDS.test(text)) return false;
  const number = Number(text);
  return (
    Math.abs(number) <= Number.MAX_SAFE_INTEGER &&
    significantDigits(String(number)) === significantDigits(text)
  );
}

/** The numbers in valid JSON text, as they are written. Escapes go first, so that every quote left ends a string. */
const numbersIn = (json: string) =>
  json
    .replace(/\\./g, '')
    .replace(/"[^"]*"/g, '')
    .match(/-?\d[\d.eE+-]*/g) ?? [];

/** The number, boolean, array or object that a text spells out, if it does. */
export function readText(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  if (!/^\s*[[{]/.test(text)) return isExactNumber(text) ? Number(text) : undefined;
  try {
    const value: unknown = JSON.parse(text);
    return numbersIn(text).every(isExactNumber) ? value : undefined;
  } catch {
    return undefined;
  }
}
