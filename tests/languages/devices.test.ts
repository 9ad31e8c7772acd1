// What a browser says by itself, with stand-ins for its voices and its service worker.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { notifications as de } from '../../src/locales/de/app/notifications.ts';
import { notifications as fr } from '../../src/locales/fr/app/notifications.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

it.each([
  ['de-AT', ['en-US', 'de-DE', 'de_AT'], 'de_AT'],
  ['fr-CA', ['en-US', 'fr-FR'], 'fr-FR'],
  ['es', ['en-US', 'remote es-ES', 'es-MX'], 'es-MX'],
  ['de', ['en-US', 'remote de-DE'], 'en-US'],
  ['de', ['remote de-DE'], undefined],
])('the wall reads %s, given the voices %j, with %s', async (locale, installed, chosen) => {
  const voices = installed.map((name) => ({ lang: name.split(' ').at(-1), localService: !name.startsWith('remote') }));
  const speechSynthesis = { getVoices: () => voices, cancel: vi.fn(), speak: vi.fn() };
  vi.stubGlobal('window', { speechSynthesis });
  vi.stubGlobal('speechSynthesis', speechSynthesis);
  vi.stubGlobal('SpeechSynthesisUtterance', class {});
  (await import('../../web/src/wall/speech.ts')).speak('Hallo', locale, false);
  expect(speechSynthesis.speak.mock.calls.map(([{ voice }]) => voice.lang)).toEqual(chosen ? [chosen] : []);
});

describe('a push on a German phone', () => {
  async function shownAfter(type: string, event: object) {
    const listeners = new Map();
    const showNotification = vi.fn();
    vi.stubGlobal('navigator', { languages: ['pl', 'de-AT'] });
    vi.stubGlobal('fetch', () => Promise.reject(new TypeError('offline')));
    vi.stubGlobal('self', {
      registration: { scope: 'http://localhost/', showNotification },
      addEventListener: listeners.set.bind(listeners),
    });
    await import('../../web/src/push/worker.ts');
    await new Promise((waitUntil) => listeners.get(type)({ ...event, waitUntil }));
    return showNotification.mock.calls.map(([title, { body }]) => [title, body]);
  }

  it('says in German that there is news, if it cannot be read', async () => {
    expect(await shownAfter('push', { data: { json: () => JSON.parse('{') } })).toEqual([['Pitchin', de.unreadable]]);
  });

  it('says in its member’s language that a button did not get through', async () => {
    const data = { title: '', text: 'Vaisselle', household: 'h', buttons: [], key: 'k', language: 'fr' };
    expect(await shownAfter('notificationclick', { action: 'yes', notification: { data, close() {} } })).toEqual([
      [fr.failed, `${fr.unreachable}\nVaisselle`],
    ]);
  });
});
