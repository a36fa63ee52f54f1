'use client';

export type { ToolCallEnd, ToolCallOutcome } from './core/activity.js';
export { defineTool } from './core/define-tool.js';
export type { AvailableTool, CallToolOptions } from './core/discovery.js';
export { ToolError } from './core/failure.js';
export type { ToolErrorCode, ToolErrorOptions, ToolFailure } from './core/failure.js';
export type { CatalogItem, CatalogSearch, SearchResult } from './core/search-tool.js';
export type { WebMcpConfirmOptions, WebMcpExecuteOptions, WebMcpOptions } from './core/types.js';
export type { WebMcpState } from './react/tracked-state.js';
export {
  useAvailableTools,
  type AvailableTools,
  type AvailableToolsOptions,
} from './react/use-available-tools.js';
export { useSearchCatalogTool, type SearchCatalogToolOptions } from './react/use-search-catalog-tool.js';
export { useToolActivity, type ToolActivity } from './react/use-tool-activity.js';
export { useToolConfirmation } from './react/use-tool-confirmation.js';
export type {
  ToolConfirmation,
  ToolConfirmationOptions,
  ToolConfirmationRequest,
} from './react/use-tool-confirmation.js';
export { useToolsReady } from './react/use-tools-ready.js';
export { useWebMcp } from './react/use-web-mcp.js';
export { useWebMcpTools, type WebMcpToolsState } from './react/use-web-mcp-tools.js';
