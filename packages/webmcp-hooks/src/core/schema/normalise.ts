import type { Schema } from '@cfworker/json-schema';
import { isObject, tryOr, type Fields } from '../base/index.js';

const TOKEN = /\\[pPu]\{[^}]*\}|\\[^]|\[(?:\\[^]|[^\]\\])*\]|\{\d+(?:,\d*)?\}|\(\?P<|[{}\]]/gu;
const IN_CLASS = /\\[dsw]-?|-(?=\\[dsw])|\\[^]/giu;
/** Python's spellings, as Pydantic passes them on. */
const PYTHON: Record<string, string> = { '\\A': '^', '\\Z': '$', '\\z': '$', '(?P<': '(?<' };

const isPattern = (source: string): boolean => tryOr(() => !!new RegExp(source, 'u'), false);

/** An escape that means nothing stands for its character. */
const rewriteEscape = (escape: string) =>
  /^\\[\dbBcdDfknpPrsStuvwWx]/.test(escape) ? escape : `\\u{${escape.codePointAt(1)!.toString(16)}}`;

/** Beside `\w` and its like, a dash cannot be part of a range. */
const rewriteInClass = (part: string) =>
  /^(\\[dsw])?-$/i.test(part) ? part.replace('-', '\\-') : rewriteEscape(part);

/** The validator compiles with the `u` flag, which refuses much that other engines take literally. */
function toUnicodePattern(source: string): string {
  if (isPattern(source)) return source;
  return source.replace(TOKEN, (token) => {
    if (token.length === 1) return `\\${token}`;
    if (token.startsWith('[')) return token.replace(IN_CLASS, rewriteInClass);
    return PYTHON[token] ?? (token.startsWith('\\') ? rewriteEscape(token) : token);
  });
}

const TYPES = ['array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];
const HOLDS_MAP = ['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions'];
const HOLDS_LIST = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];
const HOLDS_ONE =
  /^(items|contains|propertyNames|not|if|then|else|(additional|unevaluated)(Items|Properties))$/;
const HOLDS_DATA = ['const', 'enum', 'required', 'type', 'dependentRequired'];
/** What may refuse `null` whatever `type` says. */
const APPLIES_TO_NULL = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'const'];

/** A reference at which the walk throws, so that no value passes a part that cannot be enforced. */
const NOWHERE = '#/cannot-be-enforced';

export function mapSubschemas(node: Fields, replace: (schema: Fields) => Fields): Fields {
  const one = (child: unknown) => (isObject(child) ? replace(child) : child);
  const entries = Object.entries(node).map(([key, value]) => {
    if (HOLDS_LIST.includes(key) || HOLDS_ONE.test(key))
      return [key, Array.isArray(value) ? value.map(one) : one(value)];
    if (![...HOLDS_MAP, 'dependencies'].includes(key) || !isObject(value)) return [key, value];
    return [key, Object.fromEntries(Object.entries(value).map(([name, child]) => [name, one(child)]))];
  });
  return Object.fromEntries(entries) as Fields;
}

/** With OpenAPI's `discriminator`, a field says which branch is meant, so it is no fault if several fit. */
function replaceDiscriminator(node: Fields) {
  if (!isObject(node.discriminator)) return;
  if (node.oneOf && !node.anyOf) {
    node.anyOf = node.oneOf;
    delete node.oneOf;
  }
  // Without branches it marks a base, whose subtypes have further keys.
  node.discriminator = !node.anyOf;
}

/** Draft 4 and OpenAPI 3.0 make a bound exclusive with a flag beside it. Draft 3 flags a required field. */
function replaceFlags(node: Fields) {
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' }))
    if (typeof node[flag] === 'boolean') node[flag] = node[flag] ? node[bound] : undefined;
  if (typeof node.required === 'boolean') delete node.required;
  for (const [key, property] of Object.entries(node.properties ?? {})) {
    if (isObject(property) && property.required === true)
      node.required = [...new Set([node.required ?? [], key].flat())];
  }
}

/** Before draft 2019-09, one keyword held both lists of required keys and schemas. */
function splitDependencies(node: Fields) {
  if (!isObject(node.dependencies)) return;
  const entries = Object.entries(node.dependencies);
  const split = {
    dependentRequired: Object.fromEntries(entries.filter(([, entry]) => Array.isArray(entry))),
    dependentSchemas: Object.fromEntries(entries.filter(([, entry]) => !Array.isArray(entry))),
  };
  node.allOf = [...[node.allOf ?? []].flat(), split];
}

function allowNull(node: Fields) {
  if (node.type) node.type = [...new Set([node.type, 'null'].flat())];
  if (Array.isArray(node.enum) && !node.enum.includes(null)) node.enum.push(null);
  const moved = Object.entries(node).filter(([key]) => APPLIES_TO_NULL.includes(key));
  for (const [key] of moved) delete node[key];
  if (moved.length) node.anyOf = [Object.fromEntries(moved), { type: 'null' }];
}

/** A copy of a schema that means to the validator what it meant to its author, with a list of what could not be mended. */
export function normalise(published: object) {
  const text = JSON.stringify(published);
  const root = JSON.parse(text) as Schema;
  const referred = Array.from(text.matchAll(/"\$ref":"(.*?)"/g), ([, ref]) => ref!.split('/'));
  const referredSteps = new Set(referred.flat());
  const nodes: Schema[] = [];
  const ids = new Set<unknown>();
  const faults: string[] = [];
  const references: [path: string, schema: Schema][] = [];

  function mendPattern(source: string, path: string) {
    const pattern = toUnicodePattern(source);
    if (!isPattern(pattern)) faults.push(`${path}: ${JSON.stringify(source)} is no regular expression`);
    return pattern;
  }

  function checkKeywords(node: Fields, path: string) {
    for (const key of [...HOLDS_LIST, 'enum'])
      if (!Array.isArray(node[key] ?? [])) faults.push(`${path}/${key}: it must be an array`);
    if (typeof node.required === 'string') faults.push(`${path}/required: it must be an array`);
    if (node.$ref) references.push([path, node]);
    if (node.$dynamicRef !== undefined) {
      faults.push(`${path}/$dynamicRef: it is not supported, so use $ref`);
      node.$ref = NOWHERE;
    }
    const types = [node.type ?? []].flat();
    const unknown = types.filter((type) => !TYPES.includes(type as string));
    if (!unknown.length) return;
    faults.push(`${path}/type: ${JSON.stringify(unknown[0])} is none of ${TYPES.join(', ')}`);
    // The validator would blame the agent.
    if (unknown.length === types.length) node.$ref = NOWHERE;
  }

  // Only places that hold a schema are visited, so that no property's name and no `const` is mistaken for one.
  function visit(node: unknown, path: string) {
    if (typeof node === 'boolean') return;
    if (!isObject(node)) return void faults.push(`${path}: ${JSON.stringify(node)} is no schema`);
    replaceFlags(node);
    splitDependencies(node);
    replaceDiscriminator(node);
    nodes.push(node);
    if (node.nullable === true) allowNull(node);
    checkKeywords(node, path);
    if (typeof node.pattern === 'string') node.pattern = mendPattern(node.pattern, `${path}/pattern`);
    // The validator's pattern for "url", which is no standard format, takes exponential time.
    if (node.format === 'url') node.format = 'uri';
    // Generators repeat an id with each use of a schema. References go to the first.
    for (const key of ['$id', 'id']) {
      if (typeof node[key] !== 'string') continue;
      if (ids.has(node[key])) node[key] = `${node[key].replace(/#$/, '')}-${ids.size}`;
      ids.add(node[key]);
    }

    for (const [key, value] of Object.entries(node)) {
      const holdsSchemas = HOLDS_LIST.includes(key) || HOLDS_ONE.test(key);
      if (HOLDS_MAP.includes(key) || (holdsSchemas && Array.isArray(value))) {
        for (const [name, child] of Object.entries(value ?? {})) visit(child, `${path}/${key}/${name}`);
      } else if (holdsSchemas) {
        visit(value, `${path}/${key}`);
      } else if (isObject(value) && !HOLDS_DATA.includes(key)) {
        // The validator would read an `example` as a schema. OpenAPI's `components` does hold some.
        if (referredSteps.has(key) || referredSteps.has(encodeURIComponent(key)))
          visit(value, `${path}/${key}`);
        else delete node[key];
      }
    }

    if (isObject(node.patternProperties)) {
      const mended = Object.entries(node.patternProperties).map(
        ([source, child]) => [mendPattern(source, `${path}/patternProperties`), child] as const,
      );
      node.patternProperties = Object.fromEntries(mended);
    }
  }

  visit(root, '#');
  return { root, nodes, faults, references };
}
