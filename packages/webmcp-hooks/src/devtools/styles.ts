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

export const DOCK = { right: '400px', left: '400px', bottom: '50dvh', top: '50dvh' };

const root: CSSProperties = {
  all: 'initial',
  position: 'fixed',
  zIndex: 2147483647,
  boxSizing: 'border-box',
  display: 'flex',
  flexDirection: 'column',
  colorScheme: 'light dark',
  color: 'light-dark(#18181b, #f4f4f5)',
  font: '13px/1.45 system-ui, sans-serif',
};
const docked: CSSProperties = { ...root, background: 'light-dark(#fff, #18181b)', outline: line };
const button: CSSProperties = {
  ...plain,
  padding: '6px 9px',
  border: line,
  borderRadius: '6px',
  font: 'inherit',
  fontWeight: 600,
  color: 'inherit',
  background: 'light-dark(#fff, #27272a)',
  cursor: 'pointer',
};
const problem: CSSProperties = { ...text, color: 'light-dark(#b91c1c, #fca5a5)' };
const advice: CSSProperties = { ...text, color: 'light-dark(#92400e, #fcd34d)' };
const verdict: CSSProperties = { ...text, display: 'block', fontWeight: 600 };

export const styles = sheet({
  home: { display: 'contents' },
  right: { ...docked, inset: '0 0 0 auto', width: DOCK.right },
  left: { ...docked, inset: '0 auto 0 0', width: DOCK.left },
  bottom: { ...docked, inset: 'auto 0 0 0', height: DOCK.bottom },
  top: { ...docked, inset: '0 0 auto 0', height: DOCK.top },
  window: { ...docked, inset: 0 },
  // The top corners are where sites keep their own buttons.
  closed: { ...root, inset: 'auto 0 0 auto' },
  closedAtLeft: { ...root, inset: 'auto auto 0 0' },
  controls: { ...plain, display: 'flex', flexWrap: 'wrap', gap: 4, margin: '8px 10px' },
  toggle: { ...button, marginRight: 'auto' },
  note: { ...problem, margin: '0 14px 8px' },
  panel: {
    ...plain,
    flex: 1,
    overflow: 'auto',
    overscrollBehavior: 'contain',
    padding: '0 14px 12px',
    borderTop: line,
  },
  button,
  followUp: { ...button, margin: '0 4px 4px 0' },
  idleButton: { ...button, opacity: 0.5, cursor: 'default' },
  bar: { ...text, display: 'flex', alignItems: 'center', justifyContent: 'space-between' },
  verdict,
  waitingVerdict: { ...verdict, color: advice.color },
  block: { ...plain, display: 'block', scrollMarginBottom: 48 },
  failedVerdict: { ...verdict, color: problem.color },
  plain,
  text,
  heading: { ...text, margin: '14px 0 4px', fontSize: 14 },
  row: { ...plain, padding: '6px 0', borderTop: line },
  summary: { ...plain, cursor: 'pointer', overflowWrap: 'anywhere' },
  name: { ...plain, font: '600 13px ui-monospace, monospace' },
  muted: { ...text, color: 'light-dark(#52525b, #a1a1aa)' },
  advice,
  problem,
  code: { ...code, display: 'block', maxHeight: 180, overflow: 'auto', whiteSpace: 'pre-wrap' },
  input: { ...code, display: 'block', width: '100%', border: line, resize: 'vertical' },
});
