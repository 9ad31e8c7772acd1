import type { Locator, Page } from 'playwright-core';
import type { HouseholdFile } from '../../../src/schema/household-file.ts';
import type { BoardView } from '../../../src/schema/views.ts';

export const PASSWORD = 'correct horse';

/** Its chores have no due time, so that they are there to do on any day. */
export const FAMILY: HouseholdFile = {
  household: { name: 'The Parkers' },
  members: [{ name: 'Ana', admin: true }, { name: 'Mia', points: 10 }, { name: 'Leo' }],
  chores: [
    { name: 'Feed the cat', assignees: ['Mia'], points: 5 },
    { name: 'Tidy room', assignees: ['Mia', 'Leo'], points: 2.5 },
    { name: 'Water the plants', assignees: ['Ana'], points: 1 },
  ],
};

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function section(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

export function row(within: Page | Locator, text: string): Locator {
  return within.getByRole('listitem').filter({ hasText: text }).first();
}

export function sheet(page: Page): Locator {
  return page.getByRole('dialog');
}

/** Opens a row's sheet, as a tap on its name does. */
export async function openRow(within: Page | Locator, text: string): Promise<void> {
  await row(within, text).getByRole('button').first().click();
}

export async function goTo(page: Page, tab: string): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name: tab }).click();
}

export async function openInbox(page: Page): Promise<void> {
  await page.getByRole('link', { name: /^Inbox and chat/ }).click();
}

export async function submit(page: Page, label = 'Save'): Promise<void> {
  await button(sheet(page), label).click();
  await sheet(page).waitFor({ state: 'hidden' });
}

export async function sees(within: Page | Locator, text: string | RegExp): Promise<void> {
  await within.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function seesBalance(within: Page | Locator, points: number): Promise<void> {
  await within
    .getByRole('img', { name: `${points.toLocaleString('en-GB')} points`, exact: true })
    .first()
    .waitFor();
}

/** Chooses a password on the page that a link opened. */
export async function join(page: Page): Promise<Page> {
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, /^(Join|Save and sign in)$/).click();
  await page.getByRole('heading', { name: 'Today', level: 1 }).waitFor();
  return page;
}

/** Returns the link, and leaves the admin on Today. */
export async function invite(admin: Page, name: string): Promise<string> {
  await goTo(admin, 'Household');
  await openRow(admin, name);
  await button(admin, /^(Invite to sign in|Reset password)/).click();
  await admin.getByRole('img', { name: 'QR code of the link' }).waitFor();
  const link = await admin.getByRole('textbox', { name: 'Link' }).inputValue();
  await submit(admin, 'Close');
  await goTo(admin, 'Today');
  return link;
}

/** What the server holds, read with the page's own session. */
export function boardOf(page: Page): Promise<BoardView> {
  return page.evaluate(async () => {
    const { household } = await (await fetch('api/v1/session')).json();
    return (await fetch(`api/v1/households/${household}/board`)).json();
  });
}
