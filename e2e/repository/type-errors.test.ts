import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the compiler refuses mistakes that are sure to fail, and says what is wrong', () => {
  const { stdout } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '-p', 'e2e/types/mistakes'],
    {
      encoding: 'utf8',
    },
  );
  const zod3 = 'Zod 3 cannot describe itself as JSON Schema. Use Zod 4.2 or later.';
  const field = `Type '"price"' is not assignable to type '"colour" | "id" | "title"'`;
  expect(stdout.trim().split(/\n(?! )/)).toEqual(
    [zod3, zod3, 'A filter must be a JSON Schema', field, field].map((text) => expect.stringContaining(text)),
  );
});
