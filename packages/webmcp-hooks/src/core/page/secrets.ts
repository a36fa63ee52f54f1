/** A parameter of a query or a fragment. Its value may be another address, whose separators are then escaped. */
const PARAMETER = /((?:[?&#;]|%3F|%26|%23)((?:(?!%3D)[\w.%[\]-]){1,100})(?:=|%3D))([^&#]*)/gi;
const SECRET_ANYWHERE = /token|secret|passw|signature|credential|apikey/;
/** These are also parts of harmless words, such as "keyword" and "postcode". */
const SECRET_AS_LAST_WORD = /(^|[^a-z])(code|key|sig|pwd|auth|jwt|otp)(]|%5d)?$/;

function isSecret(name: string): boolean {
  const words = name.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
  return SECRET_ANYWHERE.test(words) || SECRET_AS_LAST_WORD.test(words.replaceAll('%5b', '['));
}

/** The address without the values that sign somebody in, as a link from an e-mail or an OAuth redirect has them. */
export function withoutSecrets(address: string): string {
  return address.replace(PARAMETER, (_, start: string, name: string, value: string) =>
    isSecret(name) ? start : start + withoutSecrets(value),
  );
}
