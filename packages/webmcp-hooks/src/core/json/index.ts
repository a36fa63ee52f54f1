// JSON values: comparing them, hashing them, and making them of an app's data.
export * from './compare.js';
export * from './hash.js';
export * from './to-json.js';
