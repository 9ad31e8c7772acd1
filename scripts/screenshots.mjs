// Makes docs/images/*.png from the built program's demo household.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { launchChromium } = (await runnerImport('./tests/real/browser/chromium.ts')).module;
const { Pitchin, zoneAtNoon } = (await runnerImport('./tests/real/browser/pitchin.ts')).module;
const { boardOf } = (await runnerImport('./tests/real/browser/steps.ts')).module;

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: 'dark' };
const HOUSEKEEPING = {
  enabled: true,
  people: ['person.pat'],
  grace: '0m',
  lights: ['light.bed_light', 'light.kitchen_lights'],
  thermostats: [{ entity: 'climate.heatpump', setback: 16 }],
  appliances: [{ name: 'Dishwasher', entity: 'sensor.dishwasher', running: ['run'], finished: ['finished'] }],
};

// The demo lives in the machine's time zone, and looks its best in the middle of a day.
process.env.TZ = zoneAtNoon();
const pitchin = new Pitchin();
const browser = await launchChromium();

async function signIn(role, device) {
  const page = await browser.newPage({ ...device, locale: 'en-GB' });
  await page.goto(pitchin.address);
  await page.getByLabel('Sign-in name').fill(await pitchin.printed(new RegExp(`${role}\\): name “(.+?)”`)));
  await page.getByLabel('Password', { exact: true }).fill(await pitchin.printed(/password “(.+?)”/));
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  return page;
}

async function capture(page, path) {
  await page.mouse.move(0, 0);
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  return page.screenshot({ path, animations: 'disabled' });
}

async function fillEditor(page) {
  const sheet = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Add a chore' }).click();
  await sheet.getByLabel('Name', { exact: true }).fill('Walk the dog');
  for (const place of [2, 3]) await sheet.getByRole('group', { name: 'Who?' }).getByRole('button').nth(place).click();
  await sheet.getByLabel('Take turns').check();
  await sheet.getByLabel('Every day').check();
  await sheet.getByText(/take turns every day/).waitFor();
  await sheet.locator('.sheet-body').evaluate((body) => body.scrollTo(0, 0));
}

async function offerHelp(page) {
  await page.getByRole('link', { name: 'Chores' }).click();
  await page.getByRole('button', { name: /^Tidy your room/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: /^Leo/ }).click();
  await page.getByRole('button', { name: /^Take it over/ }).click();
  await page.getByText(/Takeovers left/).waitFor();
}

async function focusInInbox(page) {
  await page.getByRole('link', { name: /^Inbox and chat/ }).click();
  await page.getByRole('button', { name: '2 hours' }).click();
  await page.getByText(/^Focusing until/).waitFor();
}

async function chat(page, ...messages) {
  await page.goto(`${pitchin.address}#/chat`);
  for (const [index, message] of messages.entries()) {
    await page.getByRole('textbox', { name: 'Message' }).fill(message);
    await page.keyboard.press('Enter');
    await page.locator('[data-from="pitchin"]').nth(index).waitFor();
    await page.waitForTimeout(300);
  }
  await page.getByRole('textbox', { name: 'Message' }).blur();
}

async function goalsAndStatistics(admin, member) {
  await member.goto(`${pitchin.address}#/goals`);
  await member.getByRole('progressbar').first().waitFor();
  const goals = await capture(member);
  await admin.goto(`${pitchin.address}#/goals`);
  await admin.getByRole('button', { name: 'Add a goal' }).click();
  await admin.getByRole('button', { name: /^Ten-day streak/ }).click();
  await admin
    .getByRole('dialog')
    .getByText(/10 days in a row/)
    .waitFor();
  await member.goto(`${pitchin.address}#/statistics`);
  await member.getByRole('link', { name: /^Leo/ }).click();
  await member.getByRole('region', { name: 'Who does how much?' }).waitFor({ state: 'detached' });
  await member.getByRole('heading', { name: 'Streaks' }).evaluate((heading) => heading.scrollIntoView());
  return [goals, await capture(admin), await capture(member)];
}

async function wallTablet(admin) {
  // The demo has little to do at noon, so its youngest gets a routine.
  await admin.evaluate(async () => {
    const address = 'api/v1/households/demo';
    const assignees = [(await (await fetch(`${address}/members`)).json()).at(-1).id];
    const routine = { 'Shoes away': '👟', 'Wash your hands': '🧼', 'Unpack your bag': '🎒', 'Toys in the box': '🧸' };
    for (const [name, picture] of Object.entries(routine)) {
      const chore = { name, picture, assignees, part_of_day: 'afternoon', points: 1, auto_approve: true };
      await fetch(`${address}/chores`, { method: 'POST', body: JSON.stringify(chore) });
    }
  });
  await admin.goto(`${pitchin.address}#/household`);
  for (const name of [/^Wall tablets/, 'Pair a tablet', 'Get a code'])
    await admin.getByRole('button', { name }).click();
  const wall = await browser.newPage({ viewport: DESKTOP.viewport, locale: 'en-GB' });
  await wall.goto(`${pitchin.address}#/wall`);
  await wall.getByLabel('Pairing code').fill(await admin.locator('.pairing-code').innerText());
  await admin.keyboard.press('Escape');
  await wall.keyboard.press('Enter');
  await wall.locator('.board').waitFor();
  await wall.evaluate(() => document.activeElement.blur());
  const board = await capture(wall);
  await wall.locator('.board-column').last().click();
  await wall.locator('.job[data-state="todo"]').first().click();
  await wall.getByRole('button', { name: /^Undo/ }).waitFor();
  const page = await browser.newPage({ viewport: { width: 1400, height: 472 }, deviceScaleFactor: 1.5 });
  await page.setContent(framed([board, await capture(wall)], 640));
  await capture(page, 'docs/images/wall.png');
}

function framed(shots, width) {
  return `
    <body style="margin: 0; height: 100vh; display: flex; gap: 36px; align-items: center; justify-content: center; background: #efe7d8">
      ${shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}" style="width: ${width}px; border-radius: 28px; outline: 6px solid #1f2328">`).join('')}
    </body>`;
}

async function sideBySide(shots, path) {
  const page = await browser.newPage({ viewport: { width: 1224, height: 804 }, deviceScaleFactor: 1.5 });
  await page.setContent(framed(shots, 360));
  await capture(page, path);
}

/** With the tests' Home Assistant. */
async function smartHome() {
  const { HomeAssistant } = (await runnerImport('./tests/home-assistant/support/home-assistant.ts')).module;
  const ha = new HomeAssistant(mkdtempSync(join(tmpdir(), 'pitchin-home-')), 'metric');
  try {
    await ha.start();
    await ha.setState('person.pat', 'not_home');
    await ha.setState('sensor.dishwasher', 'run');
    const admin = await signIn('admin', PHONE);
    const { id } = (await boardOf(admin)).household;
    const send = (method, path, data) =>
      admin.request.fetch(`${pitchin.address}api/v1/households/${id}${path}`, { method, data, failOnStatusCode: true });
    await send('PUT', '/home_assistant', { url: ha.url, token: ha.token });
    await send('PATCH', '', { housekeeping: HOUSEKEEPING });
    const question = admin.getByRole('listitem').filter({ hasText: 'HeatPump' });
    await question.evaluate((row) => row.scrollIntoView({ block: 'center' }));
    const shots = [await capture(admin)];
    await question.getByRole('button', { name: 'Yes' }).click();
    await admin.goto(`${pitchin.address}#/home`);
    await admin.reload();
    await admin.getByText(/is set back to/).waitFor();
    shots.push(await capture(admin));
    await admin.goto(`${pitchin.address}#/home/housekeeping`);
    await admin.getByRole('button', { name: /^Lights to turn off/ }).click();
    await admin.getByRole('checkbox', { name: /Ceiling Lights/ }).waitFor();
    await sideBySide([...shots, await capture(admin)], 'docs/images/home.png');
  } finally {
    await ha.stop('SIGKILL');
    rmSync(ha.folder, { recursive: true, force: true });
  }
}

async function everyday() {
  const admin = await signIn('admin', PHONE);
  const member = await signIn('member', PHONE);
  const shots = [await capture(admin), await capture(member)];
  await fillEditor(admin);
  await sideBySide([...shots, await capture(admin)], 'docs/images/today.png');
  await capture(await signIn('admin', DESKTOP), 'docs/images/desktop.png');

  await offerHelp(member);
  const offer = await capture(member);
  await admin.reload();
  await focusInInbox(admin);
  await chat(member, 'what’s left today?', 'fed the pet');
  await admin.getByText(/^Waiting: focusing/).waitFor();
  await sideBySide([offer, await capture(admin), await capture(member)], 'docs/images/messages.png');
  await sideBySide(await goalsAndStatistics(admin, member), 'docs/images/goals.png');
  await wallTablet(admin);
}

try {
  await pitchin.serve('--demo');
  await (process.argv[2] === 'home' ? smartHome() : everyday());
} finally {
  await browser.close();
  await pitchin.remove();
}
