import { createHmac, timingSafeEqual } from 'node:crypto';

function signedText(url: string, form: URLSearchParams): string {
  const values = new Map<string, Set<string>>();
  for (const [name, value] of form) values.set(name, (values.get(name) ?? new Set<string>()).add(value));
  const names = [...values.keys()].sort();
  return url + names.flatMap((name) => [...(values.get(name) ?? [])].sort().map((value) => name + value)).join('');
}

/** Twilio signs the address sometimes with its port and sometimes without. */
function spellingsOf(url: string): string[] {
  const { protocol, hostname, port, pathname, search } = new URL(url);
  const usual = protocol === 'https:' ? '443' : '80';
  return ['', `:${port || usual}`].map((suffix) => `${protocol}//${hostname}${suffix}${pathname}${search}`);
}

/** `url` must come from the configured public address. One rebuilt from headers is whatever the sender wants. */
export function isSigned(authToken: string, url: string, form: URLSearchParams, signature: string): boolean {
  const given = Buffer.from(signature);
  return spellingsOf(url).some((spelling) => {
    const expected = Buffer.from(createHmac('sha1', authToken).update(signedText(spelling, form)).digest('base64'));
    return expected.length === given.length && timingSafeEqual(expected, given);
  });
}
