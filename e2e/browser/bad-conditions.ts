import { readFile } from 'node:fs/promises';
import { json } from 'node:stream/consumers';
import { transformAsync } from '@babel/core';

/** The server of the recipes that write. A test can make it slow, or make it refuse. */
export function createServer() {
  let state;
  let release;
  const server = {
    reset() {
      release?.();
      state = { saved: [], answers: new Map(), title: 'Old', requests: 0 };
      return state;
    },
    /** Stores the next writes, but holds their replies until the returned function is called. */
    hold() {
      state.held = new Promise((resolve) => (release = resolve));
      return release;
    },
    api: async (request, response) => {
      const now = state;
      const send = ([status, body]) =>
        response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
      if (request.method === 'GET' && request.url.startsWith('/api/posts/'))
        return now.reads === 'hang' || send([now.reads ?? 200, { title: now.title }]);

      const body = ['GET', 'DELETE'].includes(request.method) ? undefined : await json(request);
      const key = request.headers['idempotency-key'] ?? body?.key ?? Symbol('no key');
      const refusal = now.status && [
        now.status,
        { message: now.status === 422 ? 'It is refused.' : 'A stack trace' },
      ];
      let answer = now.answers.get(key) ?? refusal;
      if (!answer) {
        if (request.method === 'PATCH') now.title = body.title;
        if (request.method === 'POST') now.saved.push(body);
        answer = [200, { inStock: true, number: now.saved.length, ...body }];
      }
      // As payment services do, it stores a final refusal under the client's key too.
      if (answer[0] === 200 || (answer[0] === 422 && request.headers['idempotency-key']))
        now.answers.set(key, answer);
      now.requests++;
      await now.held;
      send(answer);
    },
  };
  return server;
}

/** Runs React Compiler over the recipes, and fails if it leaves one alone. */
export const reactCompiler = {
  name: 'react-compiler',
  setup(build) {
    build.onLoad({ filter: /examples\/recipes\/[\w-]+\.tsx$/ }, async ({ path }) => {
      const { code } = await transformAsync(await readFile(path, 'utf8'), {
        filename: path,
        cwd: 'e2e',
        parserOpts: { plugins: ['typescript', 'jsx'] },
        plugins: [['babel-plugin-react-compiler', { panicThreshold: 'all_errors' }]],
      });
      if (!code.includes('react/compiler-runtime')) throw new Error(`React Compiler did not compile ${path}`);
      return { contents: code, loader: 'tsx' };
    });
  },
};
