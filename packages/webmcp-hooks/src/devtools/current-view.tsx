import { useEffect, useState } from 'react';
import { readView } from '../core/page/read-agent-view.js';
import { Code } from './parts.js';
import { styles } from './styles.js';
import { toText } from './to-text.js';

/** A view announces no change, so the panel asks again. */
const REFRESH_MS = 500;

function read() {
  const faults: string[] = [];
  const shared = readView((error, name) => faults.push(`✗ "${name}" is left out. ${toText(error)}`));
  return { text: toText(shared, 2), faults };
}

/** What the app shares with agents at present. */
export function CurrentView() {
  const [{ text, faults }, setShared] = useState({ text: '', faults: [] as string[] });
  useEffect(() => {
    const update = () => {
      const fresh = read();
      setShared((shown) => (toText(shown) === toText(fresh) ? shown : fresh));
    };
    update();
    const timer = setInterval(update, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section style={styles.plain} aria-label="View">
      <h2 style={styles.heading}>View</h2>
      <Code label="What the page shares with agents now" text={text} />
      {faults.map((fault) => (
        <p key={fault} style={styles.problem}>
          {fault}
        </p>
      ))}
    </section>
  );
}
