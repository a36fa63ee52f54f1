import { reachable, remember, tryOr, type Fields } from '../base/index.js';
import { combinatorOf, OWN_POINTER, targetOf } from '../tool/index.js';
import { flattenRoot } from './flatten.js';
import { mapSubschemas } from './normalise.js';

/** How much longer a schema may get. A few references to references can stand for gigabytes. */
const MAX_ADDED = 8000;
const ANNOTATION = /^(title|description|default|examples?|deprecated|readOnly|writeOnly|\$comment)$/;
const CONTAINERS = ['$defs', 'definitions', 'components'];

/** The schema with each reference replaced by its target, unless that is recursive or the whole would get too long. */
function inlineReferences(root: Fields): Fields {
  const text = JSON.stringify(root);
  // Below an `$id`, a pointer starts somewhere else.
  if (text.includes('"$ref":"#') && text.split('"$id":').length > (root.$id ? 2 : 1)) return root;

  const referredBy = new Map<Fields, Fields[]>();
  const referencesIn = (schema: Fields) => [...JSON.stringify(schema).matchAll(/"\$ref":("[^"]*")/g)];
  const targetsIn = (schema: Fields) =>
    remember(referredBy, schema, (): Fields[] =>
      referencesIn(schema).flatMap<Fields>(([, json]) => targetOf(root, JSON.parse(json!)) ?? []),
    );
  const isRecursive = (target: Fields) => reachable(targetsIn(target), targetsIn).includes(target);

  // Each target is expanded and measured once, and its copies share that. So nothing long is built before it is refused.
  const expanded = new Map<Fields, { schema: Fields; length: number } | undefined>();
  let [length, keepsReferences] = [0, false];

  function expandTarget(target: Fields) {
    if (isRecursive(target)) return undefined;
    const before = length;
    length = JSON.stringify(target).length;
    const inlined = { schema: expand({ ...target, $id: undefined, $anchor: undefined }), length };
    length = before;
    return inlined;
  }

  function expand(schema: Fields): Fields {
    const { $ref, ...own } = mapSubschemas(schema, expand);
    if ($ref === undefined) return own;
    const target = targetOf(root, $ref);
    const inlined = target && remember(expanded, target, () => expandTarget(target));
    keepsReferences ||= !inlined;
    if (!inlined) return { $ref, ...own };
    length += inlined.length - JSON.stringify({ $ref }).length;
    return Object.keys(own).every((keyword) => ANNOTATION.test(keyword) || own[keyword] === undefined)
      ? { ...inlined.schema, ...own }
      : { ...own, allOf: [inlined.schema, ...((own.allOf as unknown[] | undefined) ?? [])] };
  }

  const body = Object.fromEntries(Object.entries(root).filter(([keyword]) => !CONTAINERS.includes(keyword)));
  const schema = expand(body);
  const dropped = keepsReferences ? 0 : text.length - JSON.stringify(body).length;
  if (length - dropped > MAX_ADDED) return root;
  return keepsReferences ? { ...root, ...schema } : schema;
}

/** The root is about to change, so what points into it gets a copy that stays as it was. */
function withRootCopied(schema: Fields): Fields {
  const text = JSON.stringify(schema);
  const moved = text.replace(OWN_POINTER, '$&/$$defs/(whole)');
  if (moved === text) return schema;
  const { $id, $defs, definitions, ...body } = JSON.parse(moved) as Fields;
  return { $id, definitions, ...body, $defs: { ...($defs as Fields), '(whole)': body } };
}

/** An input schema as every agent client can read it. The schema as it was written is still what is enforced. */
export function portableSchema(written: object, gainsFields: boolean): object {
  function rewrite() {
    const inlined = inlineReferences(written as Fields);
    const isCombined = !!combinatorOf(inlined);
    const schema = isCombined || gainsFields ? withRootCopied(inlined) : inlined;
    // Through JSON, which leaves out the keywords that it does not have.
    return JSON.parse(JSON.stringify(isCombined ? flattenRoot(schema) : schema)) as object;
  }
  // What is wrong with a broken schema is logged elsewhere, and its tool still registers.
  return tryOr(rewrite, written);
}
