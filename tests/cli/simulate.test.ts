import { describe, expect, it } from 'vitest';
import { pitchin, scratchFile } from '../support/cli.ts';

const HEAD = `name: A day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Wash/dry, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
`;
const CLAIM = '  - claim: { chore: Wash/dry, member: Ana }\n';
const simulate = (text: string, ...flags: string[]) => pitchin(['simulate', scratchFile('day.yaml', text), ...flags]);

describe('pitchin simulate', () => {
  it.each([
    ['    expect: { members: { Ana: { points: 5 } } }', 'Ana points: expected 5, found 0'],
    [
      '    expect: { shares: { Wash/dry/Ana: { due: 2027-03-01 } } }',
      'Wash/dry/Ana due: expected "2027-03-01", found "2027-03-01T18:00"',
    ],
    ['    expect: { chores: { Wash/dry: { waiting: "1" } } }', 'Wash/dry waiting: expected "1", found 1'],
    ['    expect: { shares: { Wash/dry/Pat: { state: pending } } }', 'found no such thing'],
    ['    refused: too_late', 'claim: expected too_late, found no refusal'],
    [CLAIM, 'claim: expected no refusal, found pending_claim'],
  ])('fails a scenario whose expectation is wrong: %s', async (tail, said) => {
    const { code, out } = await simulate(`${HEAD}${CLAIM}${tail}\n---\n${HEAD}${CLAIM}`);
    expect(code).toBe(1);
    expect(out).toMatch(/^FAILED A day\n {2}step \d, line \d, at 2027-03-01T08:00:\n.*\nok A day\n1 passed, 1 failed$/);
    expect(out).toContain(said);
  });

  it.each([
    [`${HEAD}  - clam: { chore: X }`, 'line 8', 'clam'],
    [`${HEAD}  - claim: { chore: X, membr: Ana }`, 'line 8', 'membr'],
    [`${HEAD}${CLAIM}    expect: { members: { Ana: { pints: 5 } } }`, 'line 9', 'pints'],
    [`${HEAD}${CLAIM}    resend: true`, 'line 8', 'only one action'],
    [`${HEAD}  - at: 2027-02-01T08:00`, 'line 8', 'back in time'],
    [`${HEAD}  - server: stop\n${CLAIM}`, 'line 9', 'stopped'],
    [`${HEAD}  - resend: true`, 'line 8', 'no earlier command'],
    [HEAD.replace('Berlin', 'Berlim') + CLAIM, 'line 2', 'Europe/Berlim'],
    [HEAD.replace('FREQ=DAILY', 'FREQ=MINUTELY') + CLAIM, 'line 5', 'finer than hourly'],
  ])('exits with 2 for a file that is no scenario, naming the line (%#)', async (text, line, cause) => {
    const { code, err } = await simulate(text);
    expect([code, err.split('\n').length]).toEqual([2, 1]);
    expect(err.toLowerCase()).toContain(line);
    expect(err).toContain(cause);
  });

  it('prints what happened, in words, with --timeline', async () => {
    const { out } = await simulate(
      `${HEAD}  - at: 2027-03-01T19:00\n    complete: { chore: Wash/dry, member: Ana, by: Pat }`,
      '--timeline',
    );
    expect(out).toContain('2027-03-01T18:00  Ana was late with Wash/dry.');
    expect(out).toContain('2027-03-01T19:00  Pat marked Wash/dry done for Ana (+5 points).');
  });
});
