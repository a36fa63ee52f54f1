// The only use of a package at run time. The build copies these two functions into this module, so that a page
// without a bundler can load the library with no import map for them.
export { dereference, validate } from '@cfworker/json-schema';
