import { targetOf } from '../tool/reference.js';
import { mapSubschemas } from './normalise.js';

type Node = Record<string, unknown>;

/** How much longer a schema may get. A few references to references can stand for gigabytes. */
const MAX_ADDED = 8000;
const ANNOTATION = /^(title|description|default|examples?|deprecated|readOnly|writeOnly|\$comment)$/;
const CONTAINERS = ['$defs', 'definitions', 'components'];

/** The schema with each reference replaced by its target, unless that is recursive or the whole would get too long. */
export function inlineReferences(root: Node): Node {
  const text = JSON.stringify(root);
  // Below an `$id`, a pointer starts somewhere else.
  if (text.includes('"$ref":"#') && text.split('"$id":').length > (root.$id ? 2 : 1)) return root;

  const referredBy = new Map<Node, Node[]>();
  function targetsIn(schema: Node): Node[] {
    if (!referredBy.has(schema)) {
      const references = Array.from(
        JSON.stringify(schema).matchAll(/"\$ref":("[^"]*")/g),
        ([, json]) => JSON.parse(json!) as string,
      );
      referredBy.set(
        schema,
        references.map((reference) => targetOf(root, reference)).filter((target) => !!target),
      );
    }
    return referredBy.get(schema)!;
  }
  function isRecursive(target: Node): boolean {
    const reached = new Set(targetsIn(target));
    for (const each of reached) for (const next of targetsIn(each)) reached.add(next);
    return reached.has(target);
  }

  // Each target is expanded and measured once, and its copies share that. So nothing long is built before it is refused.
  const expanded = new Map<Node, { schema: Node; length: number } | undefined>();
  let [length, keepsReferences] = [0, false];

  function expandTarget(target: Node) {
    if (!expanded.has(target)) {
      const before = length;
      length = JSON.stringify(target).length;
      expanded.set(
        target,
        isRecursive(target)
          ? undefined
          : { schema: expand({ ...target, $id: undefined, $anchor: undefined }), length },
      );
      length = before;
    }
    return expanded.get(target);
  }

  function expand(schema: Node): Node {
    const { $ref, ...own } = mapSubschemas(schema, expand);
    if ($ref === undefined) return own;
    const target = targetOf(root, $ref);
    const inlined = target && expandTarget(target);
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
