export type { Finding } from '../audit/rules.js';
export { agentFor, webMcpArgs, type Agent, type AgentCall, type AgentCallOptions } from './agent.js';
export type { VerifySearchOptions } from './trial.js';
export { verifySearch, type SearchCheck, type SearchReport } from './verify-search.js';
