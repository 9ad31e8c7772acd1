export interface HistoryFilter {
  member?: string;
  chore?: string;
}

/** No id starts with a hyphen. */
const ALL = '-';

export function historyPath({ member = ALL, chore = ALL }: HistoryFilter): string {
  return `/history/${member}/${chore}`;
}

export function historyFilter({ member, chore }: HistoryFilter): HistoryFilter {
  return { member: member === ALL ? undefined : member, chore: chore === ALL ? undefined : chore };
}
