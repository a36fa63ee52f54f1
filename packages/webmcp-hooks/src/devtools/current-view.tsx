import { tryOr } from '../core/base/index.js';
import { views, type SharedPart } from '../core/page/index.js';
import { readView } from '../core/page/read-agent-view.js';
import { watching } from '../core/person/watching.js';
import { Code, Lines, Section, toText, usePolled } from './parts.js';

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

const sharesSomething = (part: SharedPart) => tryOr(() => part.read() !== undefined, true);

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
  ];
  return { text: toText(shared, 2), faults, status, clashes: findClashes() };
}

export function CurrentView() {
  const { text = '', faults = [], status = [], clashes = [] } = usePolled(read) ?? {};
  return (
    <Section label="View">
      <Lines look="text" of={status} />
      <Lines look="advice" of={clashes} />
      <Code label="The view now. Agents can read it only if a tool answers with it." text={text} />
      <Lines look="problem" of={faults} />
    </Section>
  );
}
