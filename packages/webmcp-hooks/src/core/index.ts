export { subscribeToCalls } from './tool/activity.js';
export type { ToolCallEnd, ToolCallEvent, ToolCallOutcome, ToolCallStart } from './tool/activity.js';
export { defineTool } from './define-tool.js';
export { callTool, listTools } from './host/available-tools.js';
export type { AvailableTool, CallToolOptions, ListToolsOptions } from './host/available-tools.js';
export { readAgentView, type AgentView } from './page/read-agent-view.js';
export { isToolFailure, ToolError } from './tool/failure.js';
export type { ToolErrorCode, ToolErrorOptions, ToolFailure } from './tool/failure.js';
export type { EarlierCall } from './tool/page-work.js';
export { versionOf } from './tool/version.js';
export { registerSearchTool, type RegisterSearchToolOptions } from './register-search-tool.js';
export { registerTool, type RegisterToolOptions, type ToolRegistration } from './register-tool.js';
export type {
  CatalogItem,
  CatalogSearch,
  SearchPage,
  SearchResult,
  SearchToolOptions,
} from './search/options.js';
export type { WebMcpConfirmOptions, WebMcpExecuteOptions, WebMcpTool } from './tool/options.js';
