// Bugs that someone could really write. Each replaces one whole line of the product, in a bundle and never on disk.

export interface Plant {
  name: string;
  bug: string;
  file: string;
  line: string;
  becomes: string;
}

export const PLANTS: Plant[] = [
  {
    name: 'floor',
    bug: 'A balance stops at zero',
    file: 'src/managers/points.ts',
    line: 'points: addAmounts(points, posting.amount),',
    becomes: 'points: Math.max(0, addAmounts(points, posting.amount)),',
  },
  {
    name: 'revoke',
    bug: 'A revoked approval keeps its pay',
    file: 'src/managers/points.ts',
    line: 'post(work, entry, reversalOf(paid), signal.imported ? null : paid.key);',
    becomes: 'if (signal.imported) post(work, entry, reversalOf(paid), null);',
  },
  {
    name: 'complete',
    bug: 'A child can complete their own chore',
    file: 'src/managers/claims.ts',
    line: "complete: { role: 'approver', decide: (work, args) => claim(work, args, true) },",
    becomes: "complete: { role: 'member', decide: (work, args) => claim(work, args, true) },",
  },
  {
    name: 'request',
    bug: 'A request is remembered only if it was refused',
    file: 'src/managers/work/households.ts',
    line: 'work.request = asked && { ...asked, answer };',
    becomes: 'work.request = asked && !answer.ok ? { ...asked, answer } : undefined;',
  },
  {
    name: 'limit',
    bug: 'The takeover limit counts only takers',
    file: 'src/engines/takeovers/allowance.ts',
    line: 'const tookPart = ({ taker, owner }: Takeover): boolean => taker === member || owner === member;',
    becomes: 'const tookPart = ({ taker }: Takeover): boolean => taker === member;',
  },
  {
    name: 'budget',
    bug: 'The message budget is renewed at midnight UTC',
    file: 'src/engines/messages/gate.ts',
    line: 'const day = startOfDay(zone, now);',
    becomes: "const day = startOfDay('UTC', now);",
  },
  {
    name: 'garage',
    bug: 'The call gate forgets garage doors',
    file: 'src/engines/home/gate.ts',
    line: "export const SECURITY_DOMAINS = ['lock', 'alarm_control_panel', 'cover', 'valve', 'siren', 'camera'];",
    becomes: "export const SECURITY_DOMAINS = ['lock', 'alarm_control_panel', 'valve', 'siren', 'camera'];",
  },
  {
    name: 'absence',
    bug: 'A restart ends an absence',
    file: 'src/engines/home/housekeeping.ts',
    line: 'home.empty_since = null;',
    becomes: 'Object.assign(home, { empty_since: null, absence: null });',
  },
  {
    name: 'retry',
    bug: 'A message is sent again after a server error',
    file: 'src/channels/http.ts',
    line: "if (status >= 500) return { result: 'unknown', trouble: { code: 'service_error', number } };",
    becomes: "if (status >= 500) return { result: 'later', trouble: { code: 'service_error', number } };",
  },
  {
    name: 'wake',
    bug: 'The timer sleeps through the end of a pause',
    file: 'src/engines/settle/wake.ts',
    line: '...members.flatMap(absenceTimes),',
    becomes: '',
  },
  {
    name: 'lagging',
    bug: 'Takeovers are stored one change late, and roll back at a restart',
    file: 'src/store/write/household-rows.ts',
    line: 'const json = (name: (typeof IN_HEAD)[number]): string => JSON.stringify(after[name]);',
    becomes: "const json = (name) => JSON.stringify(((name === 'takeovers' && before?.household) || after)[name]);",
  },
  {
    name: 'cycle',
    bug: 'A finished cycle is not forgotten',
    file: 'src/engines/home/cycles.ts',
    line: 'cycle = endedAt === null ? { ...cycle, still_since } : undefined;',
    becomes: "cycle = endedAt === null || activity === 'finished' ? { ...cycle, still_since } : undefined;",
  },
  {
    name: 'night',
    bug: 'Quiet hours end at midnight',
    file: 'src/engines/messages/holds.ts',
    line: 'for (const day of [-1, 0]) {',
    becomes: 'for (const day of [0]) {',
  },
];

export function planted(source: string, { name, file, line, becomes }: Plant) {
  const lines = source.split('\n');
  const found = lines.flatMap((text, index) => (text.trim() === line ? [index] : []));
  const [index] = found;
  if (index === undefined || found.length > 1)
    throw new Error(`The plant "${name}" needs this line once in ${file}, which has it ${found.length} times: ${line}`);
  return lines.with(index, becomes).join('\n');
}
