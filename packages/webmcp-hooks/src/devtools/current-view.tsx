import { useEffect, useState } from 'react';
import { readView } from '../core/page/read-agent-view.js';
import { views, type SharedPart } from '../core/page/views.js';
import { watching } from '../core/person/watching.js';
import { Advice, Code } from './parts.js';
import { styles } from './styles.js';
import { toText } from './to-text.js';

/** A view announces no change, so the panel asks again. */
const REFRESH_MS = 500;

/** Two parts with one name are right for a dialog over a page, but not for the rows of a list. */
function findClashes(): string[] {
  const parts = [...views().shown];
  return [...new Set(parts.map(({ name }) => name))].flatMap((name) => {
    const namesakes = parts.filter((part) => part.name === name);
    // The view has just been read, so a part is read again only if its name is in doubt.
    const count = namesakes.length > 1 ? namesakes.filter(sharesSomething).length : 0;
    return count > 1
      ? `${count} components share a view named "${name}", and agents see only the one that mounted last. For a list, share one view and offer one tool from its parent.`
      : [];
  });
}

function sharesSomething(part: SharedPart): boolean {
  try {
    return part.read() !== undefined;
  } catch {
    return true;
  }
}

function read() {
  const faults: string[] = [];
  const shared = readView((error, name) => faults.push(`✗ "${name}" is left out. ${toText(error)}`));
  const { loading, unsaved, versions = {}, calls = [] } = shared;
  const status = [
    loading && `Loading: ${loading.join(', ')}`,
    unsaved && `Unsaved: ${unsaved.join(', ')}`,
    ...(watching().person?.looseTyping() ?? []).map(
      ({ label }) => `Loose typing in: ${label ?? 'a field that has no label'}`,
    ),
    ...Object.entries(versions).map(([name, version]) => `Version of ${name}: ${version}`),
    ...calls.map(({ name, status: how, progress }) =>
      how === 'waiting' || how === 'running'
        ? `${name}: ${how}${progress ? ` (${progress})` : ''}`
        : `${name}: ${how}, which no call has heard`,
    ),
  ].filter((line) => line !== undefined);
  return { text: toText(shared, 2), faults, status, clashes: findClashes() };
}

const NOTHING: ReturnType<typeof read> = { text: '', faults: [], status: [], clashes: [] };

/** What the app shares with agents at present. */
export function CurrentView() {
  const [{ text, faults, status, clashes }, setShared] = useState(NOTHING);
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
      {status.map((line, index) => (
        <p key={index} style={styles.text}>
          {line}
        </p>
      ))}
      <Advice lines={clashes} />
      <Code label="What the page shares with agents now" text={text} />
      {faults.map((fault) => (
        <p key={fault} style={styles.problem}>
          {fault}
        </p>
      ))}
    </section>
  );
}
