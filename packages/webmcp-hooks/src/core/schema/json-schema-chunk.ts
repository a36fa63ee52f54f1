// All that loads lazily: when a tool has a JSON Schema, or when any input is first refused.
// It takes only types from the rest of the library, so that bundlers make no third chunk for shared code.
export { logFaults, schemaFaults } from './faults.js';
export { repairAndRecheck } from './repair-and-recheck.js';
export { validate } from './validate.js';
