import { expect, test } from 'vitest';
import * as hooks from 'webmcp-hooks';
import * as aiSdk from 'webmcp-hooks/ai-sdk';
import * as core from 'webmcp-hooks/core';
import * as devtools from 'webmcp-hooks/devtools';
import * as dialog from 'webmcp-hooks/dialog';
import * as mcp from 'webmcp-hooks/mcp';
import * as next from 'webmcp-hooks/next';
import * as page from 'webmcp-hooks/page';
import * as playwright from 'webmcp-hooks/playwright';
import * as hookForm from 'webmcp-hooks/react-hook-form';
import * as reactRouter from 'webmcp-hooks/react-router';
import * as tanstackRouter from 'webmcp-hooks/tanstack-router';
import * as testing from 'webmcp-hooks/testing';

// So that no export comes or goes by accident. The types are listed in e2e/types/lib-check.
test.each([
  [
    'webmcp-hooks',
    hooks,
    [
      'ToolError',
      'defineTool',
      'isToolFailure',
      'readAgentView',
      'useAgentView',
      'useAgentViewTool',
      'useArrival',
      'useAvailableTools',
      'useFormTool',
      'useNavigationTool',
      'usePlainForm',
      'useSearchCatalogTool',
      'useToolActivity',
      'useToolConfirmation',
      'useToolsReady',
      'useWebMcp',
      'useWebMcpSupported',
      'useWebMcpTools',
      'versionOf',
      'waitForArrival',
    ],
  ],
  [
    'webmcp-hooks/core',
    core,
    [
      'ToolError',
      'callTool',
      'defineTool',
      'isToolFailure',
      'listTools',
      'readAgentView',
      'registerSearchTool',
      'registerTool',
      'subscribeToCalls',
      'versionOf',
    ],
  ],
  ['webmcp-hooks/page', page, ['useAgentView', 'useArrival', 'useWebMcpSupported', 'versionOf']],
  ['webmcp-hooks/playwright', playwright, ['agentFor', 'verifySearch', 'webMcpArgs']],
  ['webmcp-hooks/testing', testing, ['auditTools', 'installModelContext']],
  ['webmcp-hooks/mcp', mcp, ['useMcpServerTools']],
  ['webmcp-hooks/ai-sdk', aiSdk, ['toAiTools']],
  ['webmcp-hooks/devtools', devtools, ['WebMcpInspector']],
  ['webmcp-hooks/dialog', dialog, ['ApprovalDialog']],
  ['webmcp-hooks/react-hook-form', hookForm, ['useHookForm']],
  ['webmcp-hooks/react-router', reactRouter, ['useNavigationTool', 'usePageTools']],
  ['webmcp-hooks/tanstack-router', tanstackRouter, ['useNavigationTool', 'usePageTools']],
  ['webmcp-hooks/next', next, ['ViewPart', 'useNavigationTool', 'usePageTools']],
])('%s has exactly these exports', (_entry, module, names) => {
  expect(new Set(Object.keys(module))).toEqual(new Set(names));
});
