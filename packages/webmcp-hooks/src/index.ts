'use client';

export type { ToolCallEnd, ToolCallOutcome } from './core/tool/activity.js';
export { defineTool } from './core/define-tool.js';
export type { AvailableTool, CallToolOptions } from './core/host/available-tools.js';
export { waitForArrival, type ArrivalOptions } from './core/page/arrival.js';
export type { AgentViewStatus } from './core/page/views.js';
export { readAgentView, type AgentView } from './core/page/read-agent-view.js';
export { isToolFailure, ToolError } from './core/tool/failure.js';
export type { ToolErrorCode, ToolErrorOptions, ToolFailure } from './core/tool/failure.js';
export type { CatalogItem, CatalogSearch, SearchPage, SearchResult } from './core/search/options.js';
export type { WebMcpConfirmOptions, WebMcpExecuteOptions, WebMcpOptions } from './core/tool/options.js';
export type { EarlierCall } from './core/tool/page-work.js';
export { versionOf } from './core/tool/version.js';
export type { ToolConfirmationRequest } from './react/internal/requests.js';
export type { WebMcpState } from './react/internal/tracked-state.js';
export { useAgentView } from './react/use-agent-view.js';
export { useAgentViewTool, type AgentViewToolOptions } from './react/use-agent-view-tool.js';
export { useArrival } from './react/use-arrival.js';
export {
  useAvailableTools,
  type AvailableTools,
  type AvailableToolsOptions,
} from './react/use-available-tools.js';
export { useFormTool, type FormTool, type FormToolOptions } from './react/use-form-tool.js';
export { useNavigationTool, type NavigationToolOptions } from './react/use-navigation-tool.js';
export { usePlainForm, type PlainForm } from './react/use-plain-form.js';
export type { PlainFormOptions } from './forms/plain-form.js';
export { useSearchCatalogTool, type SearchCatalogToolOptions } from './react/use-search-catalog-tool.js';
export { useToolActivity, type ToolActivity } from './react/use-tool-activity.js';
export { useToolConfirmation } from './react/use-tool-confirmation.js';
export type { ToolConfirmation, ToolConfirmationOptions } from './react/use-tool-confirmation.js';
export { useToolsReady } from './react/use-tools-ready.js';
export { useWebMcp } from './react/use-web-mcp.js';
export { useWebMcpSupported } from './react/use-web-mcp-supported.js';
export { useWebMcpTools, type WebMcpToolsState } from './react/use-web-mcp-tools.js';
