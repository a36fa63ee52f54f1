// The only use of a package at run time. The build copies these exports into this module, so that a page
// without a bundler can load the library with no import map for them.
export { dereference, format, ucs2length } from '@cfworker/json-schema';
