import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** Bundles one import as a production app would, React aside, and sorts its chunks by when they load. */
export async function bundleImport(name: string, from: string) {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${name} } from '${from}'`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    splitting: true,
    format: 'esm',
    minify: true,
    external: ['react', 'react/*'],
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
