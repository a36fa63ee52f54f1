import { mkdirSync, writeFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';

// size-limit's own bundling would inline the chunks that load later, so it gets the files to weigh.
const { bundleImport, bundleLazyTools, bundlePageHooks } = await tsImport(
  '../bench/bundle-size.ts',
  import.meta.url,
);

async function upFront(name, bundling, limit) {
  const folder = `.output/size/${name}`;
  mkdirSync(folder, { recursive: true });
  const chunks = (await bundling).filter((chunk) => chunk.upFront);
  for (const { file, text } of chunks) writeFileSync(`${folder}/${file}`, text);
  return {
    name: `${name}, up front`,
    path: chunks.map(({ file }) => `${folder}/${file}`),
    gzip: true,
    limit,
  };
}

export default [
  await upFront('useWebMcpSupported', bundleLazyTools(), '750 B'),
  await upFront('page', bundlePageHooks(), '1500 B'),
  await upFront('useWebMcp', bundleImport('useWebMcp', 'webmcp-hooks'), '6000 B'),
  await upFront('useSearchCatalogTool', bundleImport('useSearchCatalogTool', 'webmcp-hooks'), '8700 B'),
  await upFront('registerSearchTool', bundleImport('registerSearchTool', 'webmcp-hooks/core'), '6800 B'),
];
