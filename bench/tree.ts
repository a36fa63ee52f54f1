// The usual schema of a page builder: a tree with nine kinds of node, whose tag is the last key.

const KINDS = Array.from({ length: 9 }, (_, index) => `kind${index}`);

export const treeSchema = (keyword: 'oneOf' | 'anyOf', tagged: boolean) => ({
  type: 'object',
  properties: { root: { $ref: '#/$defs/node' } },
  $defs: {
    node: {
      [keyword]: KINDS.map((kind) => ({
        type: 'object',
        properties: {
          children: { type: 'array', items: { $ref: '#/$defs/node' } },
          size: { type: 'integer' },
          // A pattern decides just as well, but cannot be recognised as a tag.
          kind: tagged ? { const: kind } : { pattern: kind },
        },
        required: ['kind'],
      })),
    },
  },
});

/** A tree of depth 30, with `width` nodes at each level. Its deepest node has this `size`. */
export function tree(width: number, size: unknown) {
  let children: object[] = [{ size, kind: KINDS[0] }];
  for (let level = 1; level < 30; level++) {
    const leaves = Array.from({ length: width - 1 }, (_, index) => ({ size: 1, kind: KINDS[index % 9] }));
    children = [{ children: [...leaves, ...children], kind: KINDS[level % 9] }];
  }
  return { root: children[0] };
}
