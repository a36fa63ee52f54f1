// An address can hold what signs somebody in, as a link from an e-mail or an OAuth redirect does. Finding that is a best effort.
const HIDDEN = '(hidden)';
const MIN_TOKEN_LENGTH = 20;

/** A parameter of a query or a fragment. Its value may be another address, whose separators are then escaped. */
const PARAMETER = /((?:[?&#;]|%3F|%26|%23)((?:(?!%3D)[\w.%[\]-]){1,100})(?:=|%3D))([^&#]*)/gi;
const ADDRESS = /^(?:(\w+:\/\/)(?:[^/?#]*@)?([^/?#]*))?([^]*)$/;
const IS_ADDRESS = /^(\/|%2F|https?(:|%3A)|!\/)/i;
const SEPARATOR = /(\/|%2F|%3F|%3D|%26|%23)/i;
const SECRET_ANYWHERE =
  /token(?!i[sz])|secret(?!ar)|passw|signature|credential|api_?key|sess(ion)?_?(id|key)/;
/** These are also parts of harmless words, such as "keyword" and "postcode". */
const SECRET_AS_LAST_WORD = /(^|_)(code|key|sig|pwd|auth|jwt|otp)$|^(ticket|sid)$/;
/** Names that end in "code" or "key" but are known to be harmless. Any other, such as "resetCode", stays hidden. */
const HARMLESS =
  /(^|_)(zip|post(al)?|area|country|region|city|airport|lang(uage)?|locale|currency|status|error|colou?r|product|item|category|project|issue|sort|order|group|filter|tab|row|column)_(code|key)$/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/(%5[bd]|[^a-z])+/g, '_')
    .replace(/_$/, '');
  return SECRET_ANYWHERE.test(words) || (SECRET_AS_LAST_WORD.test(words) && !HARMLESS.test(words));
}

/** Whether a run switches three times between digits, small letters and capitals. A capitalised word is no switch. */
const looksRandom = (run: string) =>
  run.replace(/[A-Z][a-z]{2,}/g, 'a').match(/\d+|[a-z]+|[A-Z]+/g)!.length > 3;

function looksLikeToken(piece: string, shared: string): boolean {
  const text = piece.replace(/%[\da-f]{2}/gi, ' ');
  if (text.length < MIN_TOKEN_LENGTH) return false;
  const suspects = text.match(new RegExp(`${UUID.source}|[a-z\\d]+`, 'gi')) ?? [];
  return suspects.some((run) => (UUID.test(run) || looksRandom(run)) && !shared.includes(run));
}

const hideByName = (address: string): string =>
  address.replace(
    PARAMETER,
    (_, start: string, name: string, value: string) =>
      start + (value && isSecretName(name) ? HIDDEN : hideByName(value)),
  );

/** The address with `(hidden)` in place of each secret. A token that is in the text `shared` anyway is none. */
export function withoutSecrets(address: string, shared = ''): string {
  const [, scheme = '', host = '', rest = ''] = ADDRESS.exec(address)!;
  const hide = (piece: string) => (looksLikeToken(piece, shared) ? HIDDEN : piece);
  // A slash in a value may be a part of base64, unless that value is an address.
  const hidePieces = (text: string) =>
    (IS_ADDRESS.test(text) ? text.split(SEPARATOR) : [text]).map(hide).join('');
  return scheme + host + hideByName(rest).replace(/[^?#&=;]+/g, hidePieces);
}
