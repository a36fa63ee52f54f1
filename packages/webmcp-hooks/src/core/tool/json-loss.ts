/** The kind of a value whose content JSON leaves out: a Map, a Set, an Error, a Response and their like. */
export function emptiedKind(value: unknown): string | undefined {
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind === 'Object' || kind === 'Array' || typeof value !== 'object' || !value || 'toJSON' in value)
    return undefined;
  return kind === 'Error' || JSON.stringify(value) === '{}' ? kind : undefined;
}

export const describeEmptied = (source: string, kind: string) =>
  `${source} returned an object (${kind}) whose content JSON leaves out. Return plain data, such as [...map] or await response.json().`;

/** Logs the first part of a value that will not reach the agent as the developer meant it to. */
export function logJsonLoss(source: string, returned: unknown): void {
  let warning: string | undefined;
  JSON.stringify(returned, (_key, value: unknown) => {
    if (ArrayBuffer.isView(value))
      warning ??= `${source} returned a ${value.constructor.name}, which JSON writes with one key per byte. Return a URL or base64 text.`;
    const kind = !warning && emptiedKind(value);
    if (kind) warning = describeEmptied(source, kind);
    return warning ? undefined : value;
  });
  if (warning) console.warn(warning);
}

const MAX_CHARACTERS = 100_000;
const tooLarge = /* @__PURE__ */ new WeakSet<object>();

/** Logs an answer that is more than a model can use, but not again for one subject while its answers stay so. */
export function logSize(subject: object, source: string, answer: unknown): void {
  const { length } = JSON.stringify(answer);
  if (length <= MAX_CHARACTERS) return void tooLarge.delete(subject);
  if (tooLarge.has(subject)) return;
  tooLarge.add(subject);
  console.warn(
    `${source} has ${length} characters of JSON. A model must read all of it, and clients may cut it off. Send fewer fields, or a page at a time.`,
  );
}
