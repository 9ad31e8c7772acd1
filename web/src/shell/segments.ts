/** Stands for a value that is not given. No id starts with a hyphen. */
const ANY = '-';

/** An address that holds a screen's filters, so that Back and a reload keep them. */
export function pathOf(screen: string, ...values: (string | undefined)[]): string {
  const given = values.slice(0, values.findLastIndex(Boolean) + 1);
  return [screen, ...given.map((value) => value || ANY)].join('/');
}

export function idIn(segment: string | undefined): string | undefined {
  return segment === ANY ? undefined : segment;
}

/** Only a real day, within the years that the server takes. */
export function dayIn(segment = ''): string | undefined {
  const isDay = segment >= '1970' && segment < '3000' && new Date(segment).toJSON()?.slice(0, 10) === segment;
  return isDay ? segment : undefined;
}
