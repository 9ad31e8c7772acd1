import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { pitchin } from '../support/cli.ts';

const GOOD = `name: Home
members: [{ name: Pat, approver: true }]
chores: [{ name: Empty it, assignees: [Pat] }]
household:
  time_zone: Europe/Berlin
  housekeeping:
    grace: 30m
    notify: [Pat]
    lights:
      - light.hall
      - light.den
    thermostats:
      - { entity: climate.hall, setback: 16, cool_setback: 28 }
      - { entity: climate.den, setback: 16, cool_setback: 27 }
    appliances:
      - { name: Washer, entity: sensor.watts, above: 5 }
      - name: Dishwasher
        entity: sensor.dishwasher
        running: [run]
        finished: [finished]
        chore: Empty it
  focus_when:
    Pat: calendar.work
start: 2027-03-01T08:00
steps: []
`;

it.each([
  ['grace: 30m', 'grace: soon', 7, 'grace'],
  ['notify: [Pat]', 'notify: [Zed]', 8, 'Zed'],
  ['light.den', 'lock.front_door', 11, 'lock.front_door'],
  ['light.den', 'sensor.watts', 11, 'sensor.watts'],
  ['light.den', 'light.hall', 11, 'light.hall'],
  ['cool_setback: 27', 'cool_setback: 12', 14, 'cool_setback'],
  [', above: 5', '', 16, 'Washer'],
  ['chore: Empty it', 'chore: Fill it', 21, 'Fill it'],
  ['Pat: calendar', 'Zed: calendar', 23, 'Zed'],
])('finds %s changed to “%s” on line %i', async (good, bad, line, cause) => {
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'home.yaml');
  writeFileSync(file, GOOD.replace(good, bad));
  for (const command of [['import', '--dry-run', '--data', folder], ['simulate']]) {
    const { code, err } = await pitchin([...command, file]);
    expect(code).not.toBe(0);
    expect(err).toMatch(new RegExp(`[Ll]ine ${line}\\b.*${cause}`));
  }
});
