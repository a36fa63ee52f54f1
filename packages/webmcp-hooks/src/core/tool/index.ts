// What a tool is: its options, its descriptor, and what the page knows of its calls.
export * from './activity.js';
export * from './descriptor.js';
export * from './for-agents.js';
export * from './schema-option.js';
export * from './live-tool.js';
export * from './options.js';
export * from './standard-schema.js';
