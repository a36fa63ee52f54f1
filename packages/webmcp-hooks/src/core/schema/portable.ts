import { combinatorOf } from '../tool/misread.js';
import { OWN_POINTER } from '../tool/publish.js';
import { flattenRoot } from './flatten.js';
import { inlineReferences } from './inline.js';

type Node = Record<string, unknown>;

/** The root is about to change, so what points into it gets a copy that stays as it was. */
function withRootCopied(schema: Node): Node {
  const text = JSON.stringify(schema);
  const moved = text.replace(OWN_POINTER, '$&/$$defs/(whole)');
  if (moved === text) return schema;
  const { $id, $defs, definitions, ...body } = JSON.parse(moved) as Node;
  return { $id, definitions, ...body, $defs: { ...($defs as Node), '(whole)': body } };
}

/** An input schema as every agent client can read it. The schema as it was written is still what is enforced. */
export function portableSchema(written: object, gainsFields: boolean): object {
  try {
    const inlined = inlineReferences(written as Node);
    const isCombined = !!combinatorOf(inlined);
    const schema = isCombined || gainsFields ? withRootCopied(inlined) : inlined;
    // Through JSON, which leaves out the keywords that it does not have.
    return JSON.parse(JSON.stringify(isCombined ? flattenRoot(schema) : schema)) as object;
  } catch {
    // What is wrong with a broken schema is logged elsewhere, and its tool still registers.
    return written;
  }
}
