'use client';

export { WebMcpInspector, type WebMcpInspectorProps } from './inspector.js';
