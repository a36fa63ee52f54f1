// The lazy half must not import this module. It is an export of `/page`, so a bundler would load it up front.
import { hashOf } from './hash.js';
import { toJson } from './to-json.js';

/**
 * A short text that changes when the value's JSON does. Put it beside the value in a view or a result, and an
 * agent can send it to a tool that is `basedOn` that value. It is a 64-bit hash, and no defence against forgery.
 */
export const versionOf = (value: unknown): string => hashOf(toJson('What versionOf was given', value));
