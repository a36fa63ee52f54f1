// What all other folders build on. None of it knows what a tool is.
export * from './errors.js';
export * from './events.js';
export * from './failure.js';
export * from './helpers.js';
export * from './page-wide.js';
export * from './problems.js';
export * from './size-warning.js';
export * from './times.js';
export * from './values.js';
export * from './wait.js';
