// What the library costs the person and the app, each beside the same page without it.
import { useEffect, useLayoutEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { useAgentView, useFormTool, useWebMcp, versionOf } from 'webmcp-hooks';
import { useHookForm } from 'webmcp-hooks/react-hook-form';

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const TOOL = { name: 'tool', description: 'Does it.' };

/** Shows a page, and gives the lazy half time to load. */
async function show(page: ReactNode) {
  flushSync(() => createRoot(document.getElementById('root')!).render(page));
  await pause(500);
}

/** The times of these rounds, after as many to warm up. */
async function sample(rounds: number, round: (index: number) => unknown) {
  const times = [];
  for (let index = 0; index < rounds * 2; index++) {
    const startedAt = performance.now();
    await round(index);
    times.push(performance.now() - startedAt);
    await pause(0);
  }
  return times.slice(rounds);
}

async function call(input: object = {}) {
  const [tool] = await document.modelContext!.getTools();
  const answer = await document.modelContext!.executeTool(tool!, input);
  if (answer.includes('isError')) throw new Error(`The call failed: ${answer}`);
}

function Tool({ readOnlyHint = false }) {
  useWebMcp({ ...TOOL, annotations: { readOnlyHint }, execute: () => 1 });
  return null;
}

let ticks = 0;
function subscribe(onTick: () => void) {
  const timer = setInterval(() => (ticks++, onTick()), 16);
  return () => clearInterval(timer);
}
const Clock = () => useSyncExternalStore(subscribe, () => ticks);

function spin(ms: number) {
  for (const until = performance.now() + ms; performance.now() < until;);
}

export const person = {
  /** Milliseconds that scripts take for one key. The browser's own work on the text is left out. */
  async keystroke(withLibrary: boolean, characters: number, kind: 'textarea' | 'editor') {
    const text = 'Some words. '.repeat(characters / 12);
    const editor = <div id="field" contentEditable dangerouslySetInnerHTML={{ __html: text }} />;
    await show([
      withLibrary && <Tool />,
      kind === 'editor' ? editor : <textarea id="field" defaultValue={text} />,
    ]);
    const field = document.getElementById('field')!;
    const times: number[] = [];
    for (let key = 0; key < 200; key++) {
      let elapsed = 0;
      for (const type of ['keydown', 'beforeinput', 'input', 'keyup']) {
        if (type === 'input' && field instanceof HTMLTextAreaElement) field.setRangeText('a', 5, 5);
        else if (type === 'input') (field.firstChild as Text).insertData(5, 'a');
        const startedAt = performance.now();
        field.dispatchEvent(new Event(type, { bubbles: true }));
        elapsed += performance.now() - startedAt;
      }
      times.push(elapsed);
    }
    return times;
  },

  /** Milliseconds for one `setValue` on each field of a form. */
  async setValue(withLibrary: boolean, count: number) {
    const names = Array.from({ length: count }, (_, index) => `field${index}`);
    const forms: UseFormReturn[] = [];
    function Form({ agent }: { agent?: ReturnType<typeof useFormTool> }) {
      const form = useForm();
      useHookForm(agent, form);
      useEffect(() => void forms.push(form), [form]);
      return names.map((name) => <input key={name} {...form.register(name)} />);
    }
    const WithTool = () => <Form agent={useFormTool(TOOL)} />;
    await show(withLibrary ? <WithTool /> : <Form />);
    return sample(9, (round) => names.forEach((name) => forms[0]!.setValue(name, `value ${round}`)));
  },

  /** Milliseconds until a component that takes 40 ms has shown an update, beside a store that ticks every 16 ms. */
  async writeBesideStore(withLibrary: boolean) {
    const page = { add() {}, onCommit() {} };
    function Slow() {
      const [count, setCount] = useState(0);
      const add = () => setCount(count + 1);
      useWebMcp({ ...TOOL, enabled: withLibrary, execute: add, result: () => count });
      useLayoutEffect(() => Object.assign(page, { add }).onCommit());
      spin(40);
      return <Clock />;
    }
    await show(<Slow />);
    const update = () => new Promise((onCommit) => Object.assign(page, { onCommit }).add());
    return sample(9, () => (withLibrary ? call() : update()));
  },

  /** Milliseconds for a write with `basedOn`, in a React root beside so many other elements. */
  async writeInIsland(elements: number) {
    document.body.insertAdjacentHTML('afterbegin', '<p hidden></p>'.repeat(elements));
    function Island() {
      useAgentView('part', () => 1);
      useWebMcp({ ...TOOL, basedOn: 'part', execute: () => 1 });
      return null;
    }
    await show(<Island />);
    return sample(25, () => call({ ifVersion: versionOf(1) }));
  },

  /** Milliseconds for so many reads at once. */
  async parallelReads(count: number) {
    await show(<Tool readOnlyHint />);
    const [tool] = await document.modelContext!.getTools();
    const read = () => document.modelContext!.executeTool(tool!, {});
    return sample(3, () => Promise.all(Array.from({ length: count }, read)));
  },
};
