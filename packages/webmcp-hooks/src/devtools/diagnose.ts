import { getHost } from '../core/host/find.js';

const SWITCH_ON =
  'In Chrome, enable chrome://flags/#enable-webmcp-testing or start it with --enable-features=WebMCP. For visitors, serve an origin trial token. In any browser, @w3c/webmcp-polyfill gives assistants in the page the same API.';

export function diagnose(listingError: Error | null): [cause: string, cure: string] | undefined {
  if (listingError?.name === 'NotAllowedError')
    return [
      'A permissions policy forbids tools in this document.',
      'Allow "tools" in the Permissions-Policy header, and put allow="tools" on any enclosing iframe.',
    ];
  if (listingError) return ['The browser will not list the tools.', listingError.message];
  if (getHost()) return undefined;
  if (globalThis.isSecureContext === false)
    return ['This page is not a secure context.', 'Serve it over HTTPS, or from localhost.'];
  if ('modelContext' in navigator)
    return [
      'This browser has only the older navigator.modelContext.',
      `Firefox's experiment is of that kind, and none of its settings gives document.modelContext. ${SWITCH_ON}`,
    ];
  return [
    'WebMCP is off: the flag or the origin trial token is missing, or this browser lacks it.',
    SWITCH_ON,
  ];
}
