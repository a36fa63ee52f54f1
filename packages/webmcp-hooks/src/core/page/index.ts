// What the page shows: its address, its view and the state of React.
export * from './address.js';
export * from './approval.js';
export * from './leaving.js';
export * from './navigation.js';
export * from './private-state.js';
export * from './read-parts.js';
export * from './secrets.js';
export * from './views.js';
