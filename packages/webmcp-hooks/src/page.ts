'use client';

// What the components of a page need. They are in the first chunk even when the app's tools load lazily,
// and a bundler puts all that lazy chunks use of a shared entry into that first chunk.
export { versionOf } from './core/json/version.js';
export { useAgentView } from './react/use-agent-view.js';
export { useArrival } from './react/use-arrival.js';
export { useWebMcpSupported } from './react/use-web-mcp-supported.js';
