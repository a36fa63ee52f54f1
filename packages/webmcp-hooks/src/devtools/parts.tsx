import { createContext, useState, type ReactNode } from 'react';
import { styles } from './styles.js';

export const OLD = 'old: the tools have changed since';

/** Answers from before `changedAt` are old, and those from before `clearedAt` are gone. */
export const Age = createContext({ changedAt: 0, clearedAt: 0 });

export function Advice({ lines }: { lines: string[] }) {
  return lines.map((line) => (
    <p key={line} style={styles.advice}>
      {line}
    </p>
  ));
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
    <details
      style={styles.row}
      onToggle={() => {
        setWasOpened(true);
        onOpen?.();
      }}
    >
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
