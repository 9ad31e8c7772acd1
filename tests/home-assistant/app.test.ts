// The app's part in the home, in Chromium: the built program against a real Home Assistant, in Fahrenheit.
import { expect } from 'vitest';
import { test } from '../real/browser/fixtures.ts';
import {
  boardOf,
  button,
  FAMILY,
  goTo,
  join,
  openInbox,
  openRow,
  row,
  section,
  sees,
  sheet,
  submit,
} from '../real/browser/steps.ts';
import { withHome } from './support/home.ts';

const { ha } = withHome({ units: 'us_customary' });

const be = (who: string, where: string) => ha.setState(`device_tracker.${who}_phone`, where, { source_type: 'router' });
const heating = async () => (await ha.state('climate.heatpump'))?.attributes.temperature;

test('connect, pick, everyone leaves, answer the held call, read the log', async ({ pitchin, phone }) => {
  await be('pat', 'home');
  await be('sam', 'not_home');
  await ha.call('light.turn_on', { entity_id: 'light.bed_light' });
  await ha.setState('sensor.washer_power', '0', { friendly_name: 'Wäsche', unit_of_measurement: 'W' });
  const page = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const form = sheet(page);
  const tick = (name: RegExp) => form.getByRole('checkbox', { name }).check();

  await goTo(page, 'Household');
  await button(page, /^Smart home/).click();
  await page.getByLabel('Address').fill(ha.url);
  await page.getByLabel('Access token').fill('mistyped');
  await button(page, 'Connect').click();
  await sees(page.getByRole('alert'), 'does not accept the token');
  await page.getByLabel('Access token').fill(ha.token);
  await button(page, 'Connect').click();
  await sees(section(page, 'Home Assistant'), /^Connected$/);

  await button(page, 'Set up housekeeping').click();
  await openRow(page, 'Who has to be out');
  await tick(/person\.pat/);
  await tick(/person\.sam/);
  await submit(page);
  await openRow(page, 'Lights to turn off');
  await form.getByRole('searchbox').fill('hallway');
  await expect.poll(() => form.getByRole('checkbox').count()).toBe(1);
  await tick(/Bed Light/);
  await submit(page);
  await button(page, 'Add a thermostat').click();
  await button(form, /^HeatPump/).click();
  await form.getByLabel('Turn the heating down to (°F)').fill('59');
  await submit(page);
  await button(page, 'Add an appliance').click();
  await form.getByLabel('Name', { exact: true }).fill('Washer');
  await form.getByRole('searchbox').fill('wasche');
  await button(form, /^Wäsche/).click();
  await form.getByLabel('Then this chore is due').selectOption({ label: 'Tidy room' });
  await submit(page);
  await openRow(page, 'How long to wait');
  await form.getByLabel('After the last person leaves').selectOption({ label: '0 minutes' });
  await submit(page);
  await page.getByRole('switch', { name: /^Look after the house/ }).click();
  await sees(page, 'Pitchin does what is set here');
  const { household, chores } = await boardOf(page);
  expect(household.housekeeping.appliances).toMatchObject([
    { entity: 'sensor.washer_power', above: 5, chore: chores.find(({ name }) => name === 'Tidy room')?.id },
  ]);
  await button(page, 'Back').click();
  await sees(section(page, 'Right now'), 'Someone is home');

  await goTo(page, 'Today');
  await be('pat', 'not_home');
  const question = row(section(page, 'Needs you'), 'HeatPump');
  await sees(question, 'Set HeatPump to 59° now, and back again when someone returns?');
  await ha.waitForState('light.bed_light', 'off');
  expect(await heating()).toBe(68);
  await button(question, 'Yes').click();
  await expect.poll(heating).toBe(59);
  await openInbox(page);
  await sees(row(page, 'HeatPump'), 'You said yes');

  // The next absence is asked about afresh, and is answered on its message.
  await be('pat', 'home');
  await expect.poll(heating).toBe(68);
  await be('pat', 'not_home');
  await button(page, 'No').click();
  await sees(page, 'You said no');

  await goTo(page, 'Household');
  await button(page, /^Smart home/).click();
  const log = section(page, 'What happened, and why');
  await sees(log, 'Done, and checked: switch off Bed Light.');
  await sees(log, 'Done, and checked: set HeatPump to 59°.');
  await sees(log, 'Pitchin did not set HeatPump to 59°: Ana said no.');

  // A chore's call shows its tier, and a group with a lock in it cannot be picked.
  await button(page, 'Add a chore').click();
  await form.getByLabel('Name', { exact: true }).fill('Homework');
  await button(form, /Mia/).click();
  await form.getByText('More', { exact: true }).click();
  await form.getByText('Smart home').click();
  await form.getByRole('switch', { name: /^Switch something/ }).click();
  await form.getByRole('searchbox').fill('hall');
  expect(await button(form, /group\.hall/).isDisabled()).toBe(true);
  await form.getByRole('searchbox').fill('switch.ac');
  await button(form, /^AC/).click();
  await sees(form, 'Asks first');
  await submit(page);
  expect((await boardOf(page)).chores.find(({ name }) => name === 'Homework')?.call).toEqual({
    service: 'switch.turn_on',
    entity: 'switch.ac',
  });

  // What was chosen outlasts its entity, and Home Assistant itself.
  await ha.rest('DELETE', '/api/states/sensor.washer_power');
  await openRow(page, 'Choose the people');
  await page.reload();
  await sees(row(page, 'Washer'), 'Not in Home Assistant now');
  await ha.stop('SIGKILL');
  await page.reload();
  await openRow(page, 'Who has to be out');
  await sees(form, 'What you chose before is kept');
  await form.getByRole('checkbox', { name: /person\.sam/ }).uncheck();
  await submit(page);
  expect((await boardOf(page)).household.housekeeping).toEqual({ ...household.housekeeping, people: ['person.pat'] });

  // A restart's worth of silence is no news. To pass a quarter of an hour, the real answer is aged.
  await goTo(page, 'Household');
  await button(page, /^Smart home/).click();
  await sees(page, 'Pitchin keeps trying');
  await goTo(page, 'Today');
  const warning = page.getByRole('link', { name: /^Housekeeping has lost Home Assistant/ });
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  expect(await warning.count()).toBe(0);
  await page.route('**/home', async (route) => {
    const json = await (await route.fetch()).json();
    json.health.since = new Date(Date.parse(json.health.since) - 16 * 60_000).toISOString();
    await route.fulfill({ json });
  });
  await page.reload();
  await warning.click();
  await sees(section(page, 'Home Assistant'), 'Nothing answers');
  // The screen keeps asking, and a handler that outlived the page would throw.
  await page.unrouteAll({ behavior: 'wait' });
});
