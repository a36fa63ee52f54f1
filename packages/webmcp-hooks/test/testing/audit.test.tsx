import { renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useWebMcpTools } from 'webmcp-hooks';
import { auditTools } from 'webmcp-hooks/testing';
import { install, mountTool, settle, tool } from '../helpers';

const many = (count, more) =>
  Array.from({ length: count }, (_, index) => tool({ name: `t${index}`, ...more }));

test.each([
  ['a dot in its name', { name: 'cart.get' }, /reported to refuse a name with a dot.*Rename/],
  ['a long description', { description: 'd'.repeat(501) }, /501 characters\. Aim for 500/],
  [
    'a recursive schema',
    { inputSchema: { properties: { next: { $ref: '#' } } } },
    /keeps a \$ref.*not recursive/,
  ],
])('a tool with %s is a finding that names it', async (_what, options, words) => {
  const { tools } = install();
  await mountTool(options);
  const [{ name }] = tools;
  expect(auditTools(tools)).toEqual([
    { tool: name, message: expect.stringMatching(new RegExp(`"${name}".*${words.source}`)) },
  ]);
});

test.each([
  ['30 tools', many(30), []],
  ['31 tools', many(31), [/31 tools.*first 30/]],
  [
    '70 kB of schemas',
    many(2, { inputSchema: { properties: { a: { enum: ['x'.repeat(35_000)] } } } }),
    [/Others report.*65536/],
  ],
])('a list of %s has the stated findings', async (_what, list, findings) => {
  const { tools } = install();
  renderHook(() => useWebMcpTools(list));
  await settle();
  expect(auditTools(tools)).toEqual(findings.map((words) => ({ message: expect.stringMatching(words) })));
});

test('the fake gets no warnings about its list', async () => {
  install();
  const warn = vi.spyOn(console, 'warn');
  const { rerender } = renderHook((count = 31) => useWebMcpTools(many(count)));
  for (let count = 32; count < 45; count++) {
    rerender(count);
    await settle();
  }
  expect(warn).not.toHaveBeenCalled();
});
