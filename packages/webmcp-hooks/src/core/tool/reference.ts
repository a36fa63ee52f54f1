type Node = Record<string, unknown>;

/** What a `$ref` within this schema leads to. It is a pointer, or else a name in `$defs`, as TypeBox writes it. */
export function targetOf(root: Node, reference: unknown): Node | undefined {
  const [name = '', ...steps] = String(reference).split('/');
  const decode = (step: string) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~');
  const start = name === '#' ? root : (root.$defs as Node | undefined)?.[name];
  const target = steps.reduce((part, step) => (part as Node | undefined)?.[decode(step)], start);
  return typeof target === 'object' && target ? (target as Node) : undefined;
}
