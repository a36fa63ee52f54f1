import { mkdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { tsImport } from 'tsx/esm/api';

// size-limit's own bundling would inline the chunks that load later, so it gets the files to weigh.
const { bundle, bundleImport, bundleLazyTools, bundlePageHooks } = await tsImport(
  '../bench/bundle-size.ts',
  import.meta.url,
);

const upFront = async (bundling) => (await bundling).filter((chunk) => chunk.upFront);
const weigh = (chunks) => chunks.reduce((sum, { gzipped }) => sum + gzipped, 0);

function check(name, chunks, bytes) {
  const folder = `.output/size/${name.replace(/\W+/g, '-')}`;
  mkdirSync(folder, { recursive: true });
  for (const { file, text } of chunks) writeFileSync(`${folder}/${file}`, text);
  return { name, path: chunks.map(({ file }) => `${folder}/${file}`), gzip: true, limit: `${bytes} B` };
}

const first = async (name, bundling, bytes) => check(`${name}, up front`, await upFront(bundling), bytes);

/** An adapter, in an app that already uses the hooks beneath it. */
async function adapter(entry, name, hooks, bytes = 2500) {
  const beneath = `export { ${hooks} } from 'webmcp-hooks';`;
  const before = weigh(await upFront(bundle(beneath)));
  const chunks = await upFront(
    bundle(`${beneath} export { ${name} } from '${posix.join('webmcp-hooks', entry)}';`),
  );
  return check(
    `${name} from /${entry}, which adds ${weigh(chunks) - before} B to ${hooks}`,
    chunks,
    before + bytes,
  );
}

const PAGES = ['usePageTools', 'useNavigationTool, useAgentViewTool'];

export default [
  await first('useWebMcpSupported', bundleLazyTools(), 750),
  await first('page', bundlePageHooks(), 1800),
  await first('useWebMcp', bundleImport('useWebMcp', 'webmcp-hooks'), 6300),
  await first('useSearchCatalogTool', bundleImport('useSearchCatalogTool', 'webmcp-hooks'), 9200),
  await first('registerSearchTool', bundleImport('registerSearchTool', 'webmcp-hooks/core'), 7400),
  check(
    'the lazy half',
    (await bundleImport('useWebMcp', 'webmcp-hooks')).filter((chunk) => !chunk.upFront),
    30_000,
  ),
  await adapter('react-router', ...PAGES),
  await adapter('tanstack-router', ...PAGES),
  await adapter('next', ...PAGES),
  await adapter('dialog', 'ApprovalDialog', 'useWebMcp, useToolConfirmation'),
  await adapter('react-hook-form', 'useHookForm', 'useFormTool', 4500),
  await adapter('', 'usePlainForm', 'useFormTool', 5500),
  await adapter('mcp', 'useMcpServerTools', 'useWebMcpTools'),
  await adapter('ai-sdk', 'toAiTools', 'useAvailableTools'),
];
