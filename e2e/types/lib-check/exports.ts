// Every exported type, in a project that also uses webmcp-types and checks all declaration files.
export type {
  AgentView,
  AgentViewStatus,
  AgentViewToolOptions,
  ArrivalOptions,
  AvailableTool,
  AvailableTools,
  AvailableToolsOptions,
  CallToolOptions,
  CatalogItem,
  CatalogSearch,
  EarlierCall,
  FormTool,
  FormToolOptions,
  NavigationToolOptions,
  SearchCatalogToolOptions,
  SearchPage,
  SearchResult,
  ToolActivity,
  ToolCallEnd,
  ToolCallOutcome,
  ToolConfirmation,
  ToolConfirmationOptions,
  ToolConfirmationRequest,
  ToolErrorCode,
  ToolErrorOptions,
  ToolFailure,
  WebMcpConfirmOptions,
  WebMcpExecuteOptions,
  WebMcpOptions,
  WebMcpState,
  WebMcpToolsState,
} from 'webmcp-hooks';
export type {
  ListToolsOptions,
  RegisterSearchToolOptions,
  RegisterToolOptions,
  SearchToolOptions,
  ToolCallEvent,
  ToolCallStart,
  ToolRegistration,
  WebMcpTool,
} from 'webmcp-hooks/core';
export type { ApprovalDialogProps } from 'webmcp-hooks/dialog';
export type { McpServerToolsOptions } from 'webmcp-hooks/mcp';
export type { PageToolsOptions } from 'webmcp-hooks/next';
export type { WebMcpInspectorProps } from 'webmcp-hooks/devtools';
export type {
  Agent,
  AgentCall,
  AgentCallOptions,
  SearchCheck,
  SearchReport,
  VerifySearchOptions,
} from 'webmcp-hooks/playwright';
export type { useAgentView, useWebMcpSupported } from 'webmcp-hooks/page';
export type {
  Finding,
  InstalledModelContext,
  ModelContextOptions,
  RegisteredTool,
} from 'webmcp-hooks/testing';

export const listing: Promise<WebMCP.Tool[]> | undefined = document.modelContext?.getTools();
