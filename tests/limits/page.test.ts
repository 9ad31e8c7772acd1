import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MOST_REMEMBERED } from '../../src/api/limits/allowances.ts';
import { LIMITS } from '../../src/schema/basics.ts';
import { MOST_CALENDAR_LINKS } from '../../src/schema/calendars.ts';
import { CHAT_LIMITS } from '../../src/schema/chat.ts';
import { LARGEST_IMPORT_MEGABYTES } from '../../src/schema/import-file.ts';
import { connectionsAnAddress, REQUEST_LIMITS, requestsAnAddress } from '../../src/schema/limits.ts';
import { PHOTO_LIMITS } from '../../src/schema/photos.ts';
import { MOST_LABELS, MOST_STEPS } from '../../src/schema/sizes.ts';
import { MOST_WEBHOOKS } from '../../src/schema/webhooks.ts';

it('states every limit in docs/limits.md as the code has it', () => {
  const limits = { ...LIMITS, ...REQUEST_LIMITS };
  const unstated = new Set(Object.keys(limits));
  function of(name: keyof typeof limits) {
    unstated.delete(name);
    return limits[name];
  }
  const page = readFileSync('docs/limits.md', 'utf8');
  const rows = [...page.matchAll(/^\| (?!What )([^|]+) \| ([^|]+) \|/gm)];
  expect(Object.fromEntries(rows.map(([, what, most]) => [what, Number(most?.replaceAll(',', ''))]))).toEqual({
    'Requests a minute from a sign-in, token, wall tablet or calendar link': of('aMinute'),
    'Requests a minute from an address without one': requestsAnAddress(of('aMinute')),
    'Open connections to a port': of('connections'),
    'Open connections from an address': connectionsAnAddress(of('connections')),
    'Live streams of a sign-in': of('streamsASignIn'),
    'Live streams of a household': of('streamsAHousehold'),
    'Address and headers, in KiB': of('headerBytes') / 1024,
    'A JSON body, in KiB': of('bodyBytes') / 1024,
    'Levels of nesting in it': of('depth'),
    'A form from Twilio, in KiB': of('formBytes') / 1024,
    'An MQTT command, in KiB': of('mqttBytes') / 1024,
    'Seconds to send the headers': of('headerSeconds'),
    'Seconds to send a body': of('bodySeconds'),
    'Seconds to send a photo or a file': of('uploadSeconds'),
    'A photo, in MB': PHOTO_LIMITS.uploadBytes / 1e6,
    'A photo, in megapixels': PHOTO_LIMITS.uploadPixels / 1e6,
    'Photos that a household sends at once': PHOTO_LIMITS.uploadsAtOnce,
    "A household's photos, in MB": PHOTO_LIMITS.householdBytes / 1e6,
    'A file to import, in MB': LARGEST_IMPORT_MEGABYTES,
    Members: of('members'),
    'Members, with those removed': of('membersEver'),
    'Chores, with those archived': of('chores'),
    Rewards: of('rewards'),
    'Bonuses and penalties': of('presets'),
    Goals: of('goals'),
    Tokens: of('tokens'),
    'Wall tablets': of('tablets'),
    Webhooks: MOST_WEBHOOKS,
    'Calls waiting for Home Assistant': of('calls'),
    'Turns of a chore changed ahead of time': of('overrides'),
    'Sign-ins': of('signIns'),
    'Devices for notifications': of('devices'),
    'Calendar links': MOST_CALENDAR_LINKS,
    'Requests for rewards waiting': of('requests'),
    'Absences booked': of('bookings'),
    'Codes to link a channel, an hour': of('codesAnHour'),
    'Test messages, an hour': of('testsAnHour'),
    'Characters in a name': of('name'),
    'Characters in a note or description': of('note'),
    'Characters in a chat message': CHAT_LIMITS.text,
    'Characters in the `data` of a call, as JSON': of('callData'),
    'Labels of a chore': MOST_LABELS,
    'Steps of a chore': MOST_STEPS,
    Points: of('points'),
    'Stock of a reward': of('stock'),
  });
  expect([...unstated]).toEqual([]);
  expect(page).toContain(`the latest ${MOST_REMEMBERED.toLocaleString('en')} sign-ins`);
});
