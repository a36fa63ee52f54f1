// Behaviour that depends on React's own scheduling or on the host, so it runs outside `act()`, on
// whatever `document.modelContext` is. The same cases run in jsdom, in Chromium, on the polyfill and in Firefox.
import { Fragment, startTransition, StrictMode, Suspense, useEffect, useState, version } from 'react';
import { createRoot } from 'react-dom/client';
import {
  readAgentView,
  ToolError,
  useAgentView,
  useArrival,
  useFormTool,
  useSearchCatalogTool,
  useWebMcp,
  waitForArrival,
} from 'webmcp-hooks';
import { callTool, listTools, registerTool, subscribeToCalls } from 'webmcp-hooks/core';

/** How long an update that React holds back delays the answer of a write without `result`. */
const MAX_WAIT_MS = 1000;

const isReact18 = version.startsWith('18');
const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));
const named = (name) => ({ name, description: 'A tool.' });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

async function until(check) {
  for (let tries = 0; tries < 500 && !(await check()); tries++) await pause(10);
}

/** A component that suspends for `ms` when it first gets a truthy `when`. */
function suspending(ms) {
  let loaded = false;
  let loading;
  return function Loads({ when }) {
    Loads.hasSuspended ||= !!when;
    if (when && !loaded)
      throw (loading ??= ms === Infinity ? new Promise(() => {}) : pause(ms).then(() => (loaded = true)));
    return null;
  };
}

/** Outlasts React's time slice, so that other work gets in before the next commit. */
function Slow() {
  // oxlint-disable-next-line react/purity -- the point is to be slow
  for (const end = performance.now() + 6; performance.now() < end;);
  return null;
}

/** Its effect runs after those of its earlier siblings. */
function Committed({ onCommit }) {
  useEffect(() => onCommit(), [onCommit]);
  return null;
}

function useAdd(count, apply) {
  useWebMcp({ ...named('add'), serial: true, execute: async () => (await apply(), count + 1) });
}

export const CASES = {
  "a suspended transition of the page holds up neither serial calls nor the person's own": {
    async run({ mount, callAll, text, countTimeouts }) {
      const Never = suspending(Infinity);
      const person = {};
      function Part({ name, children }) {
        const [on, set] = useState(false);
        useEffect(() => void (person[name] = () => startTransition(() => set(true))));
        return children(on);
      }
      function Counter() {
        const [count, setCount] = useState(0);
        useAdd(count, () => setCount(count + 1));
        return null;
      }
      await mount(
        <Suspense>
          <Part name="load">{(on) => <Never when={on} />}</Part>
          <Part name="switchTab">{(on) => on && 'other tab'}</Part>
          <Counter />
        </Suspense>,
      );
      person.load();
      await until(() => Never.hasSuspended);
      const timeouts = countTimeouts();
      const counts = await callAll('add', 3);
      // React 18 renders all transitions together, whatever the library does. So there, the tab cannot switch.
      if (isReact18) return [counts, timeouts(), 'other tab'];
      person.switchTab();
      await until(text);
      return [counts, timeouts(), text()];
    },
    expected: [[1, 2, 3], 0, 'other tab'],
  },

  "beside an update of the person's, a write whose own update suspends is not lost": {
    async run({ mount, callAll }) {
      const Loads = suspending(50);
      const person = {};
      function Typist() {
        const [keys, setKeys] = useState(0);
        useEffect(() => void (person.type = () => setKeys(keys + 1)));
        return null;
      }
      function Counter() {
        const [count, setCount] = useState(0);
        useWebMcp({
          ...named('add'),
          execute: () => setCount(count + 1),
          result: () => count,
        });
        return <Loads when={count === 1} />;
      }
      await mount(
        <Suspense>
          <Typist />
          <Counter />
        </Suspense>,
      );
      // React has yet to render this when the handler starts.
      const stop = subscribeToCalls(({ type }) => type === 'start' && person.type());
      return callAll('add', 3).finally(stop);
    },
    expected: [1, 2, 3],
  },

  'a write answers at once beside a pending form action, and when it is called from one': {
    async run({ mount, call, countTimeouts }) {
      function Todos() {
        const [todos, setTodos] = useState([]);
        useWebMcp({
          ...named('add'),
          execute: ({ text }) => setTodos([...todos, text]),
          result: () => todos,
        });
        return null;
      }
      await mount(<Todos />);
      const timeouts = countTimeouts();
      // React 18 has no actions, and there this is a plain call.
      const first = await new Promise((resolve) =>
        startTransition(() => call('add', { text: 'a' }).then(resolve)),
      );
      let finish;
      startTransition(() => new Promise((resolve) => (finish = resolve)));
      const second = await call('add', { text: 'b' }).finally(finish);
      return [first, second, timeouts()];
    },
    expected: [['a'], ['a', 'b'], 0],
  },

  'writes from registerTool wait for React too, with and without a hook on the page': {
    async run({ mount, call, text }) {
      const latest = {};
      const Hook = ({ execute }) => void useWebMcp({ ...named('by_hook'), execute });
      function Counter({ hasHook }) {
        const [count, setCount] = useState(0);
        const add = () => setCount(count + 1);
        useEffect(() => void (latest.add = add));
        return [count, hasHook && <Hook key="hook" execute={add} />];
      }
      const { dispose } = await registerTool(document.modelContext, {
        ...named('plain'),
        execute: () => latest.add(),
      });
      await mount(<Counter />);
      await Promise.all(upTo(6).map(() => call('plain')));
      await mount(<Counter hasHook />);
      await Promise.all(upTo(14).map((index) => call(index % 3 ? 'plain' : 'by_hook')));
      dispose();
      return text();
    },
    expected: '20',
  },

  ...Object.fromEntries(
    [
      ['a write that makes its own boundary fall back for 300 ms', 300, (update) => update()],
      ['a write that makes its own boundary fall back for 1.5 s', 1500, (update) => update()],
      ['a transition that suspends for a moment', 150, startTransition],
    ].map(([what, ms, apply]) => [
      `${String(what)} loses no later write`,
      {
        async run({ mount, callAll, text }) {
          const Loads = suspending(ms);
          function Counter() {
            const [count, setCount] = useState(0);
            useAdd(count, () => apply(() => setCount(count + 1)));
            return [count, <Loads key="data" when={count} />];
          }
          await mount(
            <Suspense fallback="loading">
              <Counter />
            </Suspense>,
          );
          return [await callAll('add', 3), text()];
        },
        expected: [[1, 2, 3], '3'],
      },
    ]),
  ),

  'slow transitions of two states, each after an await, are never overtaken as the lanes wrap around': {
    async run({ mount, callAll, text }) {
      function Counter() {
        const [first, setFirst] = useState(0);
        const [second, setSecond] = useState(0);
        useAdd(Math.min(first, second), async () => {
          // Long enough for the probe that was sent as the handler started to have arrived.
          await pause(40);
          startTransition(() => setFirst(first + 1));
          await Promise.resolve();
          startTransition(() => setSecond(second + 1));
        });
        return [`${first} ${second}`, <Slow key="a" />, <Slow key="b" />];
      }
      await mount(<Counter />);
      return [await callAll('add', 12), text()];
    },
    expected: [upTo(12), '12 12'],
  },

  "result waits out a long fallback, keeps the person's change, and the view is empty meanwhile": {
    async run({ mount, call, text }) {
      const Loads = suspending(MAX_WAIT_MS + 200);
      function Todos() {
        const [todos, setTodos] = useState([]);
        const add = (todo) => setTodos((before) => [...before, todo]);
        useAgentView('todos', () => todos);
        useWebMcp({
          ...named('add'),
          async execute() {
            add('person');
            await pause(10);
            add('agent');
          },
          result: () => [todos, readAgentView().view],
        });
        return <Loads when={todos.includes('agent')} />;
      }
      await mount(
        <Suspense fallback="loading">
          <Todos />
        </Suspense>,
      );
      const answer = call('add');
      await until(text);
      return [readAgentView().view, await answer];
    },
    expected: [{}, [['person', 'agent'], { todos: ['person', 'agent'] }]],
  },

  'a navigation waits for the page that animates out, so the next call acts on the new page': {
    async run({ mount, call }) {
      function Page({ id }) {
        useArrival(id);
        useAgentView('page', () => id);
        useWebMcp({ ...named('who'), execute: () => ({ id }) });
        return null;
      }
      function App() {
        const [pages, setPages] = useState(['old']);
        useWebMcp({
          ...named('go'),
          async execute() {
            setPages(['old', 'new']);
            setTimeout(() => setPages(['new']), 300);
            await waitForArrival('new');
          },
          result: readAgentView,
        });
        return pages.map((id) => <Page key={id} id={id} />);
      }
      await mount(<App />);
      return [(await call('go')).view, await call('who')];
    },
    expected: [{ page: 'new' }, { id: 'new' }],
  },

  'a description that never settles stops, and the error names it': {
    async run({ mount, text }) {
      function Restless() {
        const { registered, error } = useWebMcp({
          name: 'now',
          // oxlint-disable-next-line react/purity -- the fault under test
          description: `${Math.random()}`,
          execute() {},
        });
        return error ? `${registered} ${/\w+ differs/.exec(error.message)?.[0]}` : registered && null;
      }
      await mount(<Restless />);
      await until(text);
      return [text(), (await document.modelContext.getTools()).length];
    },
    expected: ['false description differs', 0],
  },

  'input is checked and repaired, failures are values, and a search shows only its fields': {
    async run({ mount, call }) {
      function Tools() {
        useSearchCatalogTool({ search: (title) => [{ id: '1', title, secret: true }] });
        useWebMcp({
          ...named('halve'),
          inputSchema: { properties: { n: { type: 'integer' } }, required: ['n'] },
          outputSchema: { type: 'integer' },
          execute: ({ n }) => (n % 2 ? Promise.reject(new ToolError('Odd.')) : n / 2),
        });
        return null;
      }
      await mount(<Tools />);
      const halves = [
        await call('halve', { n: '8' }),
        await call('halve', { n: 3 }),
        (await call('halve')).code,
      ];
      return [...halves, (await call('search_catalog', { query: 'piñata 🦊' })).results];
    },
    expected: [
      4,
      { isError: true, code: 'failed', error: 'Odd.' },
      'invalid_input',
      [{ id: '1', title: 'piñata 🦊' }],
    ],
  },

  "the caller's cancellation reaches the handler": {
    async run({ mount, call }) {
      let heard;
      function Tool() {
        useWebMcp({
          ...named('wait'),
          execute: (_input, { signal }) =>
            new Promise((end) => (heard = signal).addEventListener('abort', end)),
        });
        return null;
      }
      await mount(<Tool />);
      const caller = new AbortController();
      const answer = call('wait', {}, { signal: caller.signal }).catch((reason) => reason);
      await until(() => heard);
      caller.abort('stop');
      await until(() => heard.aborted);
      return [await answer, heard.aborted];
    },
    expected: ['stop', true],
  },

  'only a ticket collects an outcome, or lets a call past an earlier one': {
    async run({ mount, call }) {
      const person = {};
      function Form() {
        const form = useFormTool({ ...named('write'), timeoutMs: 50, errors: 'throw' });
        useEffect(() => void Object.assign(person, { draft: form.draft, submit: form.submit }));
        return null;
      }
      await mount(<Form />);
      const send = (callTicket) => call('write', { title: 'Hi', callTicket });
      const first = await send();
      await until(() => person.draft);
      await person.submit({ id: 1 });
      await until(() => !readAgentView().calls?.some(({ status }) => status === 'running'));
      await pause(20);
      const refused = await send();
      const collected = await send(first.data.waitTicket);
      const usedUp = await send(first.data.waitTicket);
      const second = await send(usedUp.data.goAheadTicket);
      await until(() => person.draft);
      await person.submit({ id: 2 });
      await pause(20);
      return [first.code, refused.code, collected, usedUp.code, await send(second.data.waitTicket)];
    },
    expected: ['pending', 'earlier_call', { id: 1 }, 'earlier_call', { id: 2 }],
  },

  'a duplicate takes the name when its owner is switched off, and an entry outlasts the change': {
    async run({ mount, text }) {
      function Tool({ id, enabled }) {
        const { registered, error } = useWebMcp({ ...named('who'), enabled, execute: () => ({ id }) });
        return `${error?.name ?? registered};`;
      }
      const both = (enabled) => [<Tool key={1} id={1} enabled={enabled} />, <Tool key={2} id={2} />];
      await mount(both(true));
      await until(() => text() === 'true;InvalidStateError;');
      const [[entry], before] = [await listTools(), text()];
      await mount(both(false));
      await until(() => text() === 'false;true;');
      return [before, text(), await callTool(entry)];
    },
    expected: ['true;InvalidStateError;', 'false;true;', { id: 2 }],
  },

  'a navigation answers when the form of the new page can be called, and that answers with its save': {
    async run({ mount, call }) {
      const Loads = suspending(50);
      const person = {};
      function Form() {
        useArrival('form');
        const { draft, submit } = useFormTool(named('write'));
        useEffect(
          () => void (person.save = draft && (() => submit(Promise.resolve({ saved: draft.title })))),
        );
        return draft?.title;
      }
      function App() {
        const [open, setOpen] = useState(false);
        useWebMcp({
          ...named('go'),
          async execute() {
            setOpen(true);
            await waitForArrival('form');
            return (await listTools()).map(({ name }) => name);
          },
        });
        return <Suspense>{open && [<Loads key="data" when />, <Form key="form" />]}</Suspense>;
      }
      await mount(<App />);
      const names = await call('go');
      const answer = call('write', { title: 'Hi' });
      await until(() => person.save);
      void person.save();
      return [names, await answer];
    },
    expected: [['go', 'write'], { saved: 'Hi' }],
  },
};

/** Runs one case under Strict Mode or not, and leaves nothing behind. */
export async function runCase(title, strict) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  const { setTimeout: realSetTimeout } = globalThis;
  async function call(name, input = {}, options = {}) {
    await until(async () => (await listTools()).some((tool) => tool.name === name));
    return callTool(name, input, options);
  }
  try {
    return await CASES[title].run({
      call,
      callAll: (name, count) => Promise.all(upTo(count).map(() => call(name))),
      text: () => container.textContent,
      async mount(element) {
        const Mode = strict ? StrictMode : Fragment;
        await new Promise((onCommit) =>
          root.render(
            <Mode>
              {element}
              <Committed onCommit={onCommit} />
            </Mode>,
          ),
        );
      },
      /** Counts the waits for a commit that only their timer ends. */
      countTimeouts() {
        let count = 0;
        globalThis.setTimeout = (run, ms) =>
          realSetTimeout(() => ((count += Number(ms === MAX_WAIT_MS)), run()), ms);
        return () => count;
      },
    });
  } finally {
    globalThis.setTimeout = realSetTimeout;
    root.unmount();
    container.remove();
  }
}
