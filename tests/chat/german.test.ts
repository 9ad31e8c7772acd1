import { expect, it } from 'vitest';
import { isRequest } from '../../src/engines/chat/reading/clauses.ts';
import { lexiconOf } from '../../src/engines/chat/reading/lexicon.ts';
import { read } from '../../src/engines/chat/reading/read.ts';
import { isPast, wordsOf } from '../../src/engines/chat/reading/words.ts';
import { app } from '../../src/locales/de/app.ts';
import { de } from '../../src/locales/de/index.ts';
import { vocabulary } from '../../src/locales/de/vocabulary/index.ts';
import { participleOf, stem } from '../../src/locales/de/vocabulary/morphology.ts';
import { VERBS } from '../../src/locales/de/vocabulary/work.ts';
import { chatHome, daily } from './home.ts';
import { runPhrases, scoreOf } from './phrases.ts';

it.each(['de', 'de-later'])(
  'does what each German phrase of the %s set asks, and nothing else',
  async (name) => {
    const { wrong, missed } = scoreOf(await runPhrases(name));
    expect(wrong).toEqual([]);
    expect(missed).toEqual([]);
  },
  120_000,
);

it('takes every participle for its verb in the past, and no infinitive', () => {
  const lexicon = lexiconOf(vocabulary);
  const strays = VERBS.filter((verb) => {
    const [infinitive, participle] = [verb, participleOf(verb)].map((form) => wordsOf(lexicon, form)[0]);
    return infinitive.stem !== participle.stem || isPast(lexicon, infinitive) || !isPast(lexicon, participle);
  });
  expect(strays).toEqual([]);
  expect(new Set(['ausgeraumt', 'eingeraumt', 'aufgeraumt'].map(stem)).size).toBe(3);
});

async function reader() {
  const home = await chatHome([daily('Müll rausbringen', 'Ben')], { language: 'de' });
  await home.run('add_reward', { name: 'Film aussuchen', cost: 5 });
  const household = await home.household();
  const clock = { now: Date.parse('2027-03-01T07:00Z'), zone: 'Europe/Berlin' };
  return (text: string) => read([vocabulary], household, clock, text).clauses[0];
}

const COMMANDS = {
  '{chore} erledigt': 'claim',
  '{chore} ist erledigt': 'claim',
  'markiere {chore} als erledigt': 'claim',
  'markiere {chore} von {member} als erledigt': 'claim',
  rückgängig: 'undo',
  '{chore} widerrufen': 'revoke',
  'ich übernehme {chore} von {member}': 'takeover',
  zurückgeben: 'hand_back',
  'alle bestätigen': 'approve',
  '{chore} ablehnen, da fehlt noch was': 'disapprove',
  '{chore} diese woche überspringen': 'skip',
  'bin bis freitag weg': 'pause',
  'auszeit für {member}': 'pause',
  'fokus für 2 stunden': 'focus',
  'in 20 minuten zu hause': 'expect',
  'um 18 uhr zu hause': 'expect',
  '{name} einlösen': 'redeem',
  'ich spare auf {name}': 'save',
  'spendiere {member} {name}': 'grant',
  'gib {member} {amount} fürs helfen': 'adjust',
  'was steht noch an?': 'due',
  'was steht heute noch an?': 'due',
  punkte: 'points',
  'mein guthaben': 'points',
  'meine ziele': 'goals',
  'was kann ich mir leisten?': 'shop',
  'wie war meine woche?': 'week',
  'wie ist die arbeit verteilt?': 'split',
  hilfe: 'help',
};

function textsOf(tree: object): string[] {
  return Object.values(tree).flatMap((value) => (typeof value === 'string' ? value : textsOf(value)));
}

it('understands every command that a reply or the app suggests', async () => {
  const quoted = textsOf([de.chat, de.channels.replies])
    .flatMap((text) =>
      ['', '$1'].map((other) => text.replace(/\{whose, select, own \{\} other \{( von \{member\})\}\}/, other)),
    )
    .flatMap((text) => [...text.matchAll(/„([^“]+)“/g)].map(([, inside]) => inside))
    // Names, and a tab of the app.
    .filter((text) => !/^(\{\w+\}|Verlauf)$/.test(text));
  const suggested = [...quoted, ...textsOf(app.chat.examples)].map((text) =>
    text.toLowerCase().replace('{owner}', '{member}'),
  );
  expect(new Set(suggested)).toEqual(new Set(Object.keys(COMMANDS)));

  const clauseOf = await reader();
  const facts = { chore: 'Müll rausbringen', member: 'Ben', name: 'Film aussuchen', amount: '5 Punkte' };
  for (const [command, intent] of Object.entries(COMMANDS)) {
    const clause = clauseOf(command.replace(/\{(\w+)\}/g, (_, key: keyof typeof facts) => facts[key]));
    expect(clause?.intent, command).toBe(intent);
    if (clause && isRequest(clause)) expect(clause.trust, command).toBe('sure');
  }
});

it('reads questions and answers', async () => {
  const clauseOf = await reader();
  const intents = {
    'was muss ich heute machen': 'due',
    'was hab ich noch zu tun': 'due',
    'muss ich heute noch was machen?': 'due',
    'was ist bei Ben noch offen': 'due',
    'gibts was zu prüfen': 'waiting',
    'wie viele Punkte hab ich': 'points',
    'was kostet Film aussuchen': 'shop',
    'wer macht am meisten': 'split',
    'wie viele Übernahmen hab ich noch': 'allowance',
    'ja bitte': 'yes',
    jo: 'yes',
    nö: 'no',
    'noch nicht': 'no',
    'die zweite': 'pick',
  };
  expect(Object.fromEntries(Object.keys(intents).map((text) => [text, clauseOf(text)?.intent]))).toEqual(intents);
});

it('reads days and times in the order that Germans write them', async () => {
  const clauseOf = await reader();
  // In UTC, from Monday 1 March at 08:00 in Berlin. A day lasts until its end.
  const ends = {
    'bin bis morgen weg': '03-02T23:00',
    'bin bis übermorgen weg': '03-03T23:00',
    'bin bis Freitagabend weg': '03-05T23:00',
    'bin bis Freitag 18 Uhr weg': '03-05T17:00',
    'bin übers Wochenende weg': '03-07T23:00',
    'bin bis 4.3. weg': '03-04T23:00',
    'bin bis zum 03.04. weg': '04-03T22:00',
    'bin bis zum 12. weg': '03-12T23:00',
    'bin bis 10. Maerz weg': '03-10T23:00',
    'bin zwei Wochen weg': '03-15T07:00',
    'Fokus bis 14.30 Uhr': '03-01T13:30',
    'Fokus bis 14.10 Uhr': '03-01T13:10',
    'Fokus für anderthalb Stunden': '03-01T08:30',
    'bin morgen um 7 zuhause': '03-02T18:00',
    'bin heute Abend um 10 zuhause': '03-01T21:00',
  };
  const endOf = (text: string) => new Date(clauseOf(text)?.found.until?.at ?? 0).toISOString().slice(5, 16);
  expect(Object.fromEntries(Object.keys(ends).map((text) => [text, endOf(text)]))).toEqual(ends);
});
