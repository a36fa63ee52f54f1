import { useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { versionOf, type EarlierCall } from 'webmcp-hooks';
import { CONTENDERS, INPUT, jsonSchema, zodSchema, type Hook } from './contenders';
import { pause, person } from './person';
import { tree, treeSchema } from './tree';

const hoisted = jsonSchema();
const hoistedZod = zodSchema();
const SCHEMAS = {
  hoisted: () => hoisted,
  inline: jsonSchema,
  hoistedZod: () => hoistedZod,
  inlineZod: zodSchema,
};
const READ_ONLY = { readOnlyHint: true };
const host = () => document.modelContext!;
let lastPrefix = 0;

/** Mounts `count` components that each own one tool. */
function mount(
  useTool: Hook,
  count: number,
  schema: () => object = SCHEMAS.hoisted,
  useResult?: (state: unknown) => void,
) {
  const prefix = `t${++lastPrefix}_`;
  function Tool({ index }: { index: number }) {
    const state = useTool({
      name: prefix + index,
      description: 'Finds products.',
      inputSchema: schema(),
      annotations: READ_ONLY,
      execute: () => ({ index }),
    });
    useResult?.(state);
    return null;
  }
  const root = createRoot(document.createElement('div'));
  const render = () =>
    flushSync(() =>
      root.render(Array.from({ length: count }, (_, index) => <Tool key={index} index={index} />)),
    );
  render();
  return { firstName: `${prefix}0`, render, unmount: () => root.unmount() };
}

/** The browser's own cost: the same tools, with neither React nor a library. */
function registerBare(count: number) {
  const prefix = `t${++lastPrefix}_`;
  const controllers = Array.from({ length: count }, () => new AbortController());
  controllers.forEach(({ signal }, index) => {
    void host().registerTool(
      {
        name: prefix + index,
        description: 'Finds products.',
        inputSchema: hoisted,
        execute: () => ({ index }),
      },
      { signal },
    );
  });
  return { firstName: `${prefix}0`, unmount: () => controllers.forEach((controller) => controller.abort()) };
}

async function caller(name: string, input: object = INPUT, expected = 'index') {
  const find = async () => (await host().getTools()).find((each) => each.name === name);
  // A tool whose schema has references registers once the lazy half has loaded.
  let tool = await find();
  for (; !tool; tool = await find()) await pause(10);
  return async (times: number) => {
    for (let call = 0; call < times; call++) {
      const answer = await host().executeTool(tool, input);
      if (!answer.includes(expected)) throw new Error(`The call gave another answer: ${answer}`);
    }
  };
}

/** Runs each batch once a round, starting with another each time. A batch gives its own time. */
async function interleave(batches: Record<string, () => number | Promise<number>>, rounds: number) {
  const entries = Object.entries(batches);
  const samples = Object.fromEntries(entries.map(([name]) => [name, [] as number[]]));
  const warmUp = Math.ceil(rounds / 5);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < entries.length; turn++) {
      const [name, batch] = entries[(round + turn) % entries.length]!;
      const time = await batch();
      if (round >= warmUp) samples[name]!.push(time);
    }
    await pause(0);
  }
  return samples;
}

async function time(work: () => unknown) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

const bench = {
  ...person,

  /** Commits of the owner after the first, and then those that one call causes. */
  async commits(contender: string, readState: boolean) {
    let commits = 0;
    const { firstName, unmount } = mount(
      CONTENDERS[contender]!,
      1,
      SCHEMAS.hoisted,
      function useCount(state) {
        if (readState) JSON.stringify(state);
        useLayoutEffect(() => {
          commits++;
        });
      },
    );
    await pause(200);
    const onMount = commits - 1;
    if (document.modelContext) await (await caller(firstName))(1);
    await pause(100);
    const perCall = commits - 1 - onMount;
    unmount();
    return { onMount, perCall };
  },

  /** Commits of the owner for one write that sets its state, that of the update included. */
  async writeCommits(isAsync: boolean) {
    let commits = 0;
    const { firstName, unmount } = mount(function useWrite(tool) {
      const [index, setIndex] = useState(0);
      const write = () => (setIndex(index + 1), { index });
      useLayoutEffect(() => {
        commits++;
      });
      const execute = isAsync ? () => pause(50).then(write) : write;
      return CONTENDERS['webmcp-hooks']!({ ...tool, annotations: undefined, execute });
    }, 1);
    await pause(200);
    commits = 0;
    await (
      await caller(firstName)
    )(1);
    await pause(100);
    unmount();
    return commits;
  },

  /** Microseconds to re-render one of 100 tools. */
  async rerender(schema: keyof typeof SCHEMAS, contenders: string[], renders: number, rounds: number) {
    const mounted = contenders.map((name) => ({ name, ...mount(CONTENDERS[name]!, 100, SCHEMAS[schema]) }));
    await pause(500);
    const batchOf = (render: () => void) => async () =>
      ((await time(() => Array.from({ length: renders }, render))) * 1000) / (renders * 100);
    const samples = await interleave(
      Object.fromEntries(mounted.map(({ name, render }) => [name, batchOf(render)])),
      rounds,
    );
    for (const { unmount } of mounted) unmount();
    return samples;
  },

  /** Microseconds from `executeTool` to its answer. */
  async roundTrip() {
    async function batchOf({ firstName }: { firstName: string }) {
      const call = await caller(firstName);
      return async () => ((await time(() => call(25))) * 1000) / 25;
    }
    return interleave(
      {
        'webmcp-hooks': await batchOf(mount(CONTENDERS['webmcp-hooks']!, 1)),
        bare: await batchOf(registerBare(1)),
      },
      200,
    );
  },

  /** Milliseconds from the start of mounting until the browser lists every tool. */
  mountTime(count: number, rounds: number) {
    const batchOf = (start: () => { unmount: () => void }) => async () => {
      let mounted!: { unmount: () => void };
      const elapsed = await time(async () => {
        mounted = start();
        if ((await host().getTools()).length !== count) throw new Error('Not every tool is registered.');
      });
      mounted.unmount();
      await host().getTools();
      await pause(20);
      return elapsed;
    };
    return interleave(
      {
        'webmcp-hooks': batchOf(() => mount(CONTENDERS['webmcp-hooks']!, count)),
        bare: batchOf(() => registerBare(count)),
      },
      rounds,
    );
  },

  /** Milliseconds for a call whose array of numbers comes as so many strings. */
  async repair(length: number) {
    const schema = { type: 'object', properties: { values: { type: 'array', items: { type: 'number' } } } };
    const { firstName, unmount } = mount(CONTENDERS['webmcp-hooks']!, 1, () => schema);
    const call = await caller(firstName, { values: Array.from({ length }, (_, index) => String(index)) });
    const { repair } = await interleave({ repair: () => time(() => call(1)) }, 5);
    unmount();
    return repair;
  },

  /** Milliseconds for a call with a tree that is valid, that needs repair, and that is refused. */
  async tree(keyword: 'oneOf' | 'anyOf', tagged: boolean, width: number) {
    const schema = treeSchema(keyword, tagged);
    const { firstName, unmount } = mount(CONTENDERS['webmcp-hooks']!, 1, () => schema);
    async function batchOf(size: unknown, expected?: string) {
      const call = await caller(firstName, tree(width, size), expected);
      return () => time(() => call(1));
    }
    const samples = await interleave(
      { valid: await batchOf(1), repaired: await batchOf('1'), refused: await batchOf('big', '.size: ') },
      5,
    );
    unmount();
    return samples;
  },

  /** Mounts a tool whose items have so many allowed values, and gives the function that calls it once. */
  listCaller(keyword: 'enum' | 'oneOf', allowed: number, sent: number, isRight: boolean) {
    const values = Array.from({ length: allowed }, (_, index) => `value${index}`);
    const items =
      keyword === 'enum' ? { enum: values } : { oneOf: values.map((value) => ({ const: value })) };
    const schema = { type: 'object', properties: { list: { type: 'array', items } } };
    const list = Array.from({ length: sent }, (_, index) => (isRight ? values[index % allowed] : 'x'));
    const { firstName } = mount(CONTENDERS['webmcp-hooks']!, 1, () => schema);
    return caller(firstName, { list }, isRight ? 'index' : 'invalid_input').then(
      (call) => () => time(() => call(1)),
    );
  },

  /** Milliseconds for the version of about so many megabytes of JSON. */
  async version(megabytes: number) {
    const row = (id: number) => ({
      id,
      title: `The title of row ${id}`.padEnd(55, '.'),
      done: false,
      tags: ['a'],
    });
    const rows = Array.from({ length: megabytes * 10_000 }, (_, id) => row(id));
    const { samples } = await interleave({ samples: () => time(() => versionOf(rows)) }, 7);
    return { samples, characters: JSON.stringify(rows).length };
  },

  /** Mounts a tool, and gives the function that runs its handler so many times. An unheard write is cancelled as it runs. */
  async repeater(kind: 'reads' | 'writes' | 'unheard writes') {
    let runs = 0;
    let agent = new AbortController();
    async function execute(_input: unknown, { signal }: { signal: AbortSignal }) {
      runs++;
      if (kind === 'unheard writes') {
        agent.abort();
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
      }
      return { runs };
    }
    const annotations = kind === 'reads' ? READ_ONLY : undefined;
    const { firstName } = mount(
      (tool) =>
        CONTENDERS['webmcp-hooks']!(Object.assign(tool, { inputSchema: undefined, annotations, execute })),
      1,
    );
    const tool = (await host().getTools()).find(({ name }) => name === firstName)!;
    return async (times: number) => {
      // Each run has input of its own. A call that is refused with `earlier_call` goes ahead with its ticket.
      let callTicket: string | undefined;
      for (const last = runs + times; runs < last;) {
        agent = new AbortController();
        const answer = await host()
          .executeTool(tool, { runs, callTicket }, agent)
          .catch(() => '{}');
        callTicket = (JSON.parse(answer) as { data?: EarlierCall }).data?.goAheadTicket;
      }
    };
  },
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}
window.bench = bench;
