import * as hooks from 'webmcp-hooks';
import { WebMcpInspector } from 'webmcp-hooks/devtools';

const off = { supported: false, registered: false, error: null };
export const SERVER_TEXT = JSON.stringify([
  off,
  off,
  { supported: false, states: { b: off } },
  null,
  false,
  false,
]);

export function EveryHook() {
  hooks.useToolsReady(false);
  hooks.useArrival('here');
  hooks.useAgentView('part', () => 1);
  hooks.useAgentViewTool({ enabled: false });
  hooks.useFormTool({ name: 'form', description: 'A form.', enabled: false });
  hooks.useNavigationTool({ name: 'go', description: 'Goes.', to: () => '/', navigate() {}, enabled: false });
  const text = JSON.stringify([
    hooks.useWebMcp({ name: 'a', description: 'A.', execute: () => 1 }),
    hooks.useSearchCatalogTool({ search: () => [] }),
    hooks.useWebMcpTools([{ name: 'b', description: 'B.', execute: () => 2 }]),
    hooks.useToolConfirmation().request,
    hooks.useToolActivity().running,
    hooks.useAvailableTools().supported,
  ]);
  return (
    <>
      {text}
      <WebMcpInspector />
    </>
  );
}
