import { describe, expect, test } from 'vitest';
import { readChore, readSchedule } from '../../src/engines/phrases/read.ts';
import { PHRASEBOOKS } from '../../src/locales/phrasebooks.ts';
import type { LanguageCode } from '../../src/schema/languages.ts';
import { NOW, say } from './say.ts';

const BINS = '2027-03-04T19:00 | WEEKLY;INTERVAL=2;BYDAY=TH | Ana+Ben | rotation';
const PIANO = '2027-03-07 | WEEKLY;BYDAY=SU | x3 | Mia | 5 points';
const FILTER = '2027-03-01 | MONTHLY;INTERVAL=3';
const WORKDAYS = 'WEEKLY;BYDAY=MO,TU,WE,TH,FR';

/** A phrase alone is one that must stay a name, whole. */
const TABLES: Record<LanguageCode, ([string, string] | [string])[]> = {
  en: [
    ['bins every other thursday 7pm, Ana and Ben take turns', `Bins | ${BINS}`],
    ['piano three times a week for Mia 5 points', `Piano | ${PIANO}`],
    ['change filter every 3 months', `Change filter | ${FILTER}`],
    ['dentist form tomorrow', 'Dentist form | 2027-03-02'],
    ['Ana: dishes daily', 'Dishes | 2027-03-01 | DAILY | Ana'],
    ['school bag weekdays 7:30', `School bag | 2027-03-02T07:30 | ${WORKDAYS}`],
    ['post Mon-Fri', `Post | 2027-03-01 | ${WORKDAYS}`],
    ['feed cat every day at 8am and 6pm', 'Feed cat | 2027-03-01T08:00 | DAILY;BYHOUR=8,18;BYMINUTE=0'],
    ['teeth twice a day', 'Teeth | 2027-03-01 | DAILY | x2'],
    ['teeth every evening at 7', 'Teeth | 2027-03-01T19:00 | DAILY | evening'],
    ['run twice a week on tue and sat', 'Run | 2027-03-02 | WEEKLY;BYDAY=TU,SA'],
    ['swim twice a month', 'Swim | 2027-03-31 | MONTHLY;BYMONTHDAY=-1 | x2'],
    ['bed every day except sunday', 'Bed | 2027-03-01 | WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA'],
    ['rent on the 15th of every month', 'Rent | 2027-03-15 | MONTHLY'],
    ['rent monthly on the 31st', 'Rent | 2027-03-31 | MONTHLY'],
    ['rent on the 15th', 'Rent | 2027-03-15'],
    ['fridge last friday of the month', 'Fridge | 2027-03-26 | MONTHLY;BYDAY=-1FR'],
    ['fridge 1st and 3rd friday of the month', 'Fridge | 2027-03-05 | MONTHLY;BYDAY=1FR,3FR'],
    ['report by the end of the month', 'Report | 2027-03-31'],
    ['plants every 4 days after last done', 'Plants | 2027-03-01 | after 4d'],
    ['boiler every year starting 3 Feb', 'Boiler | 2028-02-03 | MONTHLY;INTERVAL=12'],
    ['mow saturdays April to September', 'Mow | 2027-03-06 | WEEKLY;BYDAY=SA | months 4,5,6,7,8,9'],
    ['wash the car, anyone, 10 points, takes 1 hour', 'Wash the car | anyone | 10 points | 60 min'],
    ['descale as needed for me', 'Descale | needed | Sam'],
    ['parcel next monday', 'Parcel | 2027-03-08'],
    ['parcel at 9am', 'Parcel | 2027-03-02T09:00'],
    ['Sunday roast every sunday', 'Sunday roast | 2027-03-07 | WEEKLY;BYDAY=SU'],
    ['"Black Friday" friday', 'Black Friday | 2027-03-05'],
    ['call Ben tomorrow', 'Call Ben | 2027-03-02'],
    ['bins every thursday except holidays', 'Bins except holidays | 2027-03-04 | WEEKLY;BYDAY=TH'],
    ['pills daily until friday', 'pills daily until friday'],
    ['pills every day until friday', 'Pills until friday | 2027-03-01 | DAILY'],
    ['cat every day at 5', 'Cat at 5 | 2027-03-01 | DAILY'],
    ['bins every week every month', 'Bins every month | 2027-03-01 | WEEKLY'],
    ['bins tomorrow for Zoe', 'Bins for Zoe | 2027-03-02'],
    ['walk 3 times a week, Ana and Ben take turns', 'Walk Ana and Ben take turns | 2027-03-07 | WEEKLY;BYDAY=SU | x3'],
    ['bins tonight', 'Bins | 2027-03-01 | evening'],
    ['parcel next week on friday', 'Parcel | 2027-03-12'],
    ['glass every 2nd and 4th tuesday', 'Glass | 2027-03-09 | MONTHLY;BYDAY=2TU,4TU'],
    ['pills daily at 8am and at 6pm', 'Pills | 2027-03-01T08:00 | DAILY;BYHOUR=8,18;BYMINUTE=0'],
    [
      'run every monday at 11am and every friday at 6pm',
      'Run and every friday at 6pm | 2027-03-01T11:00 | WEEKLY;BYDAY=MO',
    ],
    ['bins on monday or tuesday'],
    ['lock up every night at 12', 'Lock up at 12 | 2027-03-01 | DAILY | evening'],
    ['lock up tonight at 1', 'Lock up at 1 | 2027-03-01 | evening'],
    ['dinner every day at 7', 'Dinner at 7 | 2027-03-01 | DAILY'],
    ['dinner every day at 7pm', 'Dinner | 2027-03-01T19:00 | DAILY'],
    ['dishes every day but sunday', 'Dishes | 2027-03-01 | WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA'],
    ['oven every 6 months starting in june', 'Oven starting in june | 2027-03-01 | MONTHLY;INTERVAL=6'],
    ['clothes for tomorrow every evening', 'Clothes for tomorrow | 2027-03-01 | DAILY | evening'],
    ['plan meals for next week every sunday', 'Plan meals for next week | 2027-03-07 | WEEKLY;BYDAY=SU'],
    ['form for tomorrow', 'Form | 2027-03-02'],
    ['bins first and third tuesday', 'Bins | 2027-03-02 | MONTHLY;BYDAY=1TU,3TU'],
    ['bins on thursday between 6 and 8pm', 'Bins between 6 and 8pm | 2027-03-04'],
    ['dentist a week from tomorrow'],
    ['filter every month and a half'],
    ['water two to three times a week'],
    ['Wash 5 star towels'],
    ['Sunday roast'],
    ["May's room"],
    ['Weekly shop'],
    ['Put the shelf together'],
    ['Leave the rug in the sun'],
    ['Pick up Ana and Ben'],
    ['bins not on monday'],
    ['taxes 31 February'],
    ['tea at 25:00'],
    ['tomorrow'],
  ],
  de: [
    ['Müll jeden zweiten Donnerstag 19 Uhr, Ana und Ben abwechselnd', `Müll | ${BINS}`],
    ['Klavier dreimal pro Woche für Mia 5 Punkte', `Klavier | ${PIANO}`],
    ['Filter alle 3 Monate wechseln', `Filter wechseln | ${FILTER}`],
    ['Zahnarztformular morgen', 'Zahnarztformular | 2027-03-02'],
    ['jeden Morgen Bett machen', 'Bett machen | 2027-03-01 | DAILY | morning'],
    ['taeglich um 18:30 Tisch decken', 'Tisch decken | 2027-03-01T18:30 | DAILY'],
    ['Ranzen Mo-Fr', `Ranzen | 2027-03-01 | ${WORKDAYS}`],
    ['dienstags und freitags Ana abholen', 'Ana abholen | 2027-03-02 | WEEKLY;BYDAY=TU,FR'],
    ['Miete am 15. des Monats', 'Miete | 2027-03-15 | MONTHLY'],
    ['Keller jeden ersten Samstag im Monat', 'Keller | 2027-03-06 | MONTHLY;BYDAY=1SA'],
    ['Reifen wechseln am 3.4.', 'Reifen wechseln | 2027-04-03'],
    ['Schnee räumen bei Bedarf November bis Februar', 'Schnee räumen | needed | months 1,2,11,12'],
    ['Bad alle 14 Tage samstags', 'Bad | 2027-03-06 | WEEKLY;INTERVAL=2;BYDAY=SA'],
    ['Hausaufgaben täglich um 3', 'Hausaufgaben um 3 | 2027-03-01 | DAILY'],
    ['Ranzen für morgen packen jeden Abend', 'Ranzen für morgen packen | 2027-03-01 | DAILY | evening'],
    ['Müll halb 8 Uhr'],
    ['Müll von 18 bis 20 Uhr'],
    ['Zahnarzt Freitag in zwei Wochen'],
    ['Zahnarzt übernächsten Freitag'],
    ['Blumen zwei bis dreimal pro Woche'],
    ['Sonntagsbraten'],
    ['Guten Morgen sagen'],
    ['Müll nicht am Montag'],
  ],
  es: [
    ['basura un jueves sí y otro no a las 19:00, Ana y Ben por turnos', `Basura | ${BINS}`],
    ['piano tres veces por semana para Mia 5 puntos', `Piano | ${PIANO}`],
    ['cambiar el filtro cada 3 meses', `Cambiar el filtro | ${FILTER}`],
    ['formulario del dentista mañana', 'Formulario del dentista | 2027-03-02'],
    ['hacer la cama todas las mañanas', 'Hacer la cama | 2027-03-01 | DAILY | morning'],
    ['paquete mañana por la mañana', 'Paquete | 2027-03-02 | morning'],
    ['mochila de lunes a viernes', `Mochila | 2027-03-01 | ${WORKDAYS}`],
    ['perro los martes y los sabados a las 5 de la tarde', 'Perro | 2027-03-02T17:00 | WEEKLY;BYDAY=TU,SA | afternoon'],
    ['alquiler el 15 de cada mes', 'Alquiler | 2027-03-15 | MONTHLY'],
    ['nevera el último viernes del mes', 'Nevera | 2027-03-26 | MONTHLY;BYDAY=-1FR'],
    ['ruedas el 3 de abril', 'Ruedas | 2027-04-03'],
    ['baño cada dos fines de semana', 'Baño | 2027-03-06 | WEEKLY;INTERVAL=2;BYDAY=SA,SU'],
    ['mochila para mañana cada noche', 'Mochila para mañana | 2027-03-01 | DAILY | evening'],
    ['cena a las 9'],
    ['baño a las 8 y cuarto de la tarde'],
    ['cerrar a las 12 de la noche'],
    ['basura entre las 18:00 y las 20:00'],
    ['filtro cada mes y medio'],
    ['Paella del domingo'],
    ['Limpiar el cuarto de Ana'],
    ['Ir al mar'],
    ['Dormir 8 horas'],
  ],
  fr: [
    ['poubelles un jeudi sur deux à 19h, Ana et Ben à tour de rôle', `Poubelles | ${BINS}`],
    ['piano trois fois par semaine pour Mia 5 points', `Piano | ${PIANO}`],
    ['changer le filtre tous les 3 mois', `Changer le filtre | ${FILTER}`],
    ['formulaire du dentiste demain', 'Formulaire du dentiste | 2027-03-02'],
    ['draps tous les 15 jours', 'Draps | 2027-03-01 | WEEKLY;INTERVAL=2'],
    ['cartable du lundi au vendredi 7h30', `Cartable | 2027-03-02T07:30 | ${WORKDAYS}`],
    ['dents tous les soirs', 'Dents | 2027-03-01 | DAILY | evening'],
    ['chien le mardi et le samedi', 'Chien | 2027-03-02 | WEEKLY;BYDAY=TU,SA'],
    ['loyer le 1er du mois', 'Loyer | 2027-03-01 | MONTHLY'],
    ['colis aujourd’hui à midi', 'Colis | 2027-03-01T12:00'],
    ['pneus le 3 avril', 'Pneus | 2027-04-03'],
    ["poubelles d'ici vendredi", 'Poubelles | 2027-03-05'],
    ['cartable pour demain tous les soirs', 'Cartable pour demain | 2027-03-01 | DAILY | evening'],
    ['goûter à 4h'],
    ['bain à 8h moins le quart'],
    ['arroser 2 à 3 fois par semaine'],
    ['vaisselle 1 000 points'],
    ['Rôti du dimanche'],
    ['Ranger le jeu'],
    ['Repassage 2h'],
    ['Chambre de Mia'],
  ],
};

describe.each(Object.keys(TABLES) as LanguageCode[])('%s', (language) => {
  test.each(TABLES[language].map(([text, reading = text]) => [text, reading]))('%s', (text, reading) => {
    expect(say(language, text)).toBe(reading);
  });
});

describe('members', () => {
  const HUNDRED = 'x'.repeat(100);
  const names = [
    'May',
    'Friday',
    '<b>Žofie</b>',
    '李明',
    '=1+1',
    'Ana Maria',
    'José',
    'Jose',
    'Al B',
    'Al C',
    '{n}(',
    HUNDRED,
  ];

  test.each([
    ['tidy daily in May for May', 'Tidy | 2027-03-01 | DAILY | months 5 | May'],
    ['tidy every friday for Friday', 'Tidy | 2027-03-05 | WEEKLY;BYDAY=FR | Friday'],
    ['tidy for <b>žofie</b>, 李明 and =1+1', 'Tidy | <b>Žofie</b>+李明+=1+1'],
    ['tidy for ana maria', 'Tidy | Ana Maria'],
    ['tidy for ana', 'Tidy | Ana Maria'],
    ['tidy for josé', 'Tidy | José'],
    ['tidy for jose', 'Tidy | Jose'],
    ['tidy for {n}(', 'Tidy | {n}('],
    [`tidy for ${HUNDRED}`, `Tidy | ${HUNDRED}`],
    ['tidy for Al', 'tidy for Al'],
    ["May's room", "May's room"],
  ])('%s', (text, reading) => {
    expect(say('en', text, names)).toBe(reading);
  });
});

test('words about a topic can be kept in the name', () => {
  const setting = { book: PHRASEBOOKS.en, now: NOW, people: { members: [{ id: 'm', name: 'Mia' }] } };
  const text = 'present for Mia friday at 6pm';
  expect(readChore(text, setting).parts).toEqual([
    { topic: 'who', text: 'for Mia' },
    { topic: 'when', text: 'friday at 6pm' },
  ]);
  const kept = readChore(text, setting, ['who']);
  expect([kept.name, kept.answers.assignees]).toEqual(['Present for Mia', undefined]);
});

describe('a schedule alone', () => {
  const read = (text: string) => readSchedule(text, Object.values(PHRASEBOOKS), NOW);
  const lapses = { overdue: 'clear_and_mark_missed', due_day_only: true };
  const waits = { nag_every: '1w' };

  test.each([
    ['Mon, Wed', { due: '2027-03-01', repeat: 'FREQ=WEEKLY;BYDAY=MO,WE', ...lapses }],
    ['Thursday', { due: '2027-03-04', repeat: 'FREQ=WEEKLY;BYDAY=TH', ...waits }],
    ['Daily', { due: '2027-03-01', repeat: 'FREQ=DAILY', ...lapses }],
    ['weekdays', { due: '2027-03-01', repeat: `FREQ=${WORKDAYS}`, ...lapses }],
    ['every 2 weeks', { due: '2027-03-01', repeat: 'FREQ=WEEKLY;INTERVAL=2', ...waits }],
    ['alle 2 Wochen', { due: '2027-03-01', repeat: 'FREQ=WEEKLY;INTERVAL=2', ...waits }],
    ['1st of the month', { due: '2027-03-01', repeat: 'FREQ=MONTHLY', ...waits }],
    ['fin de mes', { due: '2027-03-31', repeat: 'FREQ=MONTHLY;BYMONTHDAY=-1', ...waits }],
    ['2027-04-03', { due: '2027-04-03', reset: 'manual' }],
    ['au besoin', { on_demand: true }],
    [
      'twice a week',
      {
        due: '2027-03-07',
        repeat: 'FREQ=WEEKLY;BYDAY=SU',
        times: 2,
        max_per_day: 1,
        overdue: 'clear_and_mark_missed',
        late_claims: false,
      },
    ],
  ])('%s', (text, settings) => {
    expect(read(text)).toEqual({ settings, rest: '', understood: true });
  });

  test.each([
    ['', ''],
    ['when it rains', 'when it rains'],
    ['every monday in term time', 'in term time'],
  ])('"%s" is not all understood', (text, rest) => {
    expect(read(text)).toMatchObject({ rest, understood: false });
  });
});
