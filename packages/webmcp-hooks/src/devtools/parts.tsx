import { createContext, createElement, useEffect, useState, type ReactNode } from 'react';
import { tryOr } from '../core/base/index.js';
import { styles } from './styles.js';

/** Any value or error, as text. Never throws: the log also shows input that was refused as too deep. */
export function toText(value: unknown, indent?: number): string {
  if (value instanceof Error || value instanceof DOMException) return `${value.name}: ${value.message}`;
  return tryOr(() => JSON.stringify(value, null, indent) ?? String(value), '(not JSON)');
}

export function describeCancellation(isRead: boolean | undefined, ran: boolean | undefined): string {
  if (isRead) return 'It only reads, so nothing was changed.';
  return ran === false ? 'It did not run.' : 'The action may have happened.';
}

const POLL_MS = 300;
export const OLD = 'old: the tools have changed since';

/** Answers from before `changedAt` are old, and those from before `clearedAt` are gone. */
export const Age = createContext({ changedAt: 0, clearedAt: 0 });

/** A paragraph for each text, leaving out what is no text. */
export const Lines = ({ look, of }: { look: keyof typeof styles; of: unknown[] }) =>
  of.map(
    (line, at) => typeof line === 'string' && createElement('p', { key: at, style: styles[look] }, line),
  );

type SectionProps = { label: string; title?: string; children: ReactNode };

export function Section({ label, title = label, children }: SectionProps) {
  return (
    <section style={styles.plain} aria-label={label}>
      <h2 style={styles.heading}>{title}</h2>
      {children}
    </section>
  );
}

/** What `read` gives, asked again at intervals for as long as there is a `read`. For what announces no change. */
export function usePolled<T>(read: (() => T) | undefined): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    const update = (fresh?: T) => setValue((shown) => (toText(shown) === toText(fresh) ? shown : fresh));
    update(read?.());
    const timer = read && setInterval(() => update(read()), POLL_MS);
    return () => clearInterval(timer);
  }, [read]);
  return value;
}

interface RowProps {
  name: string;
  note: ReactNode;
  failed?: boolean;
  onOpen?: () => void;
  children: ReactNode;
}

/** A row that opens. Its content is rendered from the first opening on, as a page may have many tools. */
export function Row({ name, note, failed, onOpen, children }: RowProps) {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details style={styles.row} onToggle={() => (setWasOpened(true), onOpen?.())}>
      <summary style={styles.summary}>
        <span style={styles.name}>{name}</span>{' '}
        <span style={failed ? styles.problem : styles.muted}>
          {failed && '✗ '}
          {note}
        </span>
      </summary>
      {wasOpened && children}
    </details>
  );
}

export function Code({ label, text }: { label: string; text: string }) {
  return (
    <figure style={styles.text}>
      <figcaption style={styles.muted}>{label}</figcaption>
      <pre style={styles.code} tabIndex={0}>
        {text}
      </pre>
    </figure>
  );
}
