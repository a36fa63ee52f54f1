import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import manifest from 'webmcp-hooks/package.json' with { type: 'json' };

const PEERS = Object.keys(manifest.peerDependencies);

/** An app that asks whether WebMCP exists, and loads its tools only then. */
export const bundleLazyTools = () =>
  bundle(`export { useWebMcpSupported } from 'webmcp-hooks/page';
    export const loadTools = () => import('./lazy-tools');`);

/** The same app, whose pages also share views and announce their arrival. */
export const bundlePageHooks = () =>
  bundle(`export { useAgentView, useArrival, useWebMcpSupported } from 'webmcp-hooks/page';
    export const loadTools = () => import('./lazy-tools');`);

export const bundleImport = (name: string, from: string) => bundle(`export { ${name} } from '${from}'`);

/** Bundles a module as a production app would, the package's peers aside, and sorts its chunks by when they load. */
export async function bundle(contents: string) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    splitting: true,
    format: 'esm',
    minify: true,
    external: PEERS,
    define: { 'process.env.NODE_ENV': '"production"' },
    outdir: 'in-memory',
    write: false,
    metafile: true,
  });
  const upFront = new Set(['in-memory/stdin.js']);
  for (const path of upFront) {
    for (const { kind, external, path: imported } of metafile.outputs[path]?.imports ?? []) {
      if (kind === 'import-statement' && !external) upFront.add(imported);
    }
  }
  return outputFiles.map(({ path, text }) => ({
    file: basename(path),
    text,
    gzipped: gzipSync(text, { level: 9 }).length,
    upFront: upFront.has(`in-memory/${basename(path)}`),
  }));
}
