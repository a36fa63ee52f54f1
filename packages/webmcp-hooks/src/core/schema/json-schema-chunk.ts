// All that loads lazily: when a tool has a JSON Schema, when any input is first refused, or when a schema
// changes while a person is being asked.
// It takes only types from the rest of the library, so that bundlers make no third chunk for shared code.
export { logFaults, schemaFaults } from './faults.js';
export { readsDifferently } from './reads-differently.js';
export { repairAndRecheck } from './repair-and-recheck.js';
export { validate } from './validate.js';
