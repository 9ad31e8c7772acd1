import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { faultsOf } from './catalogues.ts';

async function cataloguesOf(code: string) {
  const { operations: _, log: __, ...server } = (await import(`../../src/locales/${code}/index.ts`))[code];
  const { app } = await import(`../../src/locales/${code}/app.ts`);
  const { notifications } = await import(`../../src/locales/${code}/app/notifications.ts`);
  return { server, app, notifications };
}

it.each(LANGUAGES)('%s has the keys and placeholders of English, in valid ICU', async (code) => {
  expect(faultsOf(await cataloguesOf(code), await cataloguesOf('en'))).toEqual([]);
});

describe('the check', () => {
  const english = { due: { soon: '{name} has {count, plural, one {# chore} other {# chores}} by {at, time, short}' } };
  it.each([
    [{ due: {} }, 'due.soon: missing'],
    [{ due: { soon: '' } }, 'due.soon: missing'],
    [{ due: { ...english.due, late: 'Spät' } }, 'due.late: extra'],
    [{ due: { soon: '{name} hat {count, plural, one {eine}} {at, time, short}' } }, 'MISSING_OTHER_CLAUSE'],
    [{ due: { soon: '{name hat {count} {at, time, short}' } }, 'MALFORMED_ARGUMENT'],
    [{ due: { soon: '{Name} hat {count} {at, time, short}' } }, 'takes [Name, at (date), count]'],
    [{ due: { soon: '{name} hat {count} {at}' } }, 'takes [at, count, name]'],
    // A straight apostrophe before a brace makes it text.
    [{ due: { soon: "{count} {at, time, short} d'{name}" } }, 'takes [at (date), count]'],
  ])('finds %j', (translation, fault) => {
    expect(faultsOf(translation, english)).toEqual([expect.stringContaining(fault)]);
  });
});
