import type { CSSProperties } from 'react';

// Inline styles cannot leak and need no stylesheet. `all: revert` keeps the page's own rules out, and
// `light-dark()` follows the person's colour scheme.
const line = '1px solid light-dark(#d4d4d8, #3f3f46)';
const plain: CSSProperties = { all: 'revert', boxSizing: 'border-box' };
const text: CSSProperties = { ...plain, margin: '6px 0', overflowWrap: 'anywhere' };
const code: CSSProperties = {
  ...text,
  padding: 8,
  borderRadius: 6,
  font: '12px/1.4 ui-monospace, monospace',
  background: 'light-dark(#f4f4f5, #27272a)',
  color: 'inherit',
};

const sheet = <TName extends string>(rules: Record<TName, CSSProperties>) => rules;

export const styles = sheet({
  root: {
    all: 'initial',
    position: 'fixed',
    right: 12,
    bottom: 12,
    zIndex: 2147483647,
    display: 'flex',
    flexDirection: 'column-reverse',
    alignItems: 'flex-end',
    gap: 8,
    colorScheme: 'light dark',
    color: 'light-dark(#18181b, #f4f4f5)',
    font: '13px/1.45 system-ui, sans-serif',
  },
  panel: {
    ...plain,
    width: 'min(420px, 100vw - 24px)',
    maxHeight: 'min(680px, 100dvh - 72px)',
    overflow: 'auto',
    padding: '2px 14px 12px',
    border: line,
    borderRadius: 10,
    background: 'light-dark(#fff, #18181b)',
    boxShadow: '0 8px 30px #0004',
  },
  button: {
    ...plain,
    padding: '6px 12px',
    border: line,
    borderRadius: 6,
    font: 'inherit',
    fontWeight: 600,
    color: 'inherit',
    background: 'light-dark(#fff, #27272a)',
    cursor: 'pointer',
  },
  plain,
  text,
  heading: { ...text, margin: '14px 0 4px', fontSize: 14 },
  row: { ...plain, padding: '6px 0', borderTop: line },
  summary: { ...plain, cursor: 'pointer', overflowWrap: 'anywhere' },
  name: { ...plain, font: '600 13px ui-monospace, monospace' },
  muted: { ...text, color: 'light-dark(#52525b, #a1a1aa)' },
  advice: { ...text, color: 'light-dark(#92400e, #fcd34d)' },
  problem: { ...text, color: 'light-dark(#b91c1c, #fca5a5)' },
  code: { ...code, display: 'block', maxHeight: 180, overflow: 'auto', whiteSpace: 'pre-wrap' },
  input: { ...code, display: 'block', width: '100%', border: line, resize: 'vertical' },
});
