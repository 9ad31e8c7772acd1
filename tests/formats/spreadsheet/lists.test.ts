import { describe, expect, test } from 'vitest';
import { imported, refusal } from '../reading.ts';
import { CLEAN, household, lines } from './workbooks.ts';

const first = (...rows: string[]) => imported(lines(...rows)).chores[0];
const refused = (...rows: string[]) => refusal(lines(...rows));

test('a clean list', () => {
  const { format, settings, members, chores } = imported(CLEAN);
  expect(format).toBe('spreadsheet');
  expect(settings).toMatchObject({ name: 'Fallback', time_zone: 'Europe/Berlin', approvals: true, points: true });
  expect(members).toEqual([
    { name: 'Ana' },
    { name: 'Ben' },
    { name: 'Zoë' },
    { name: 'Mum', approver: true, admin: true },
  ]);
  expect(chores).toMatchObject([
    { name: 'Dishes', assignees: ['Ana', 'Ben'], due: '2027-03-15T19:30', repeat: 'FREQ=DAILY', points: 2.5 },
    { name: 'Bins', assignees: ['Zoë'], due: '2027-03-22T07:00', repeat: 'FREQ=WEEKLY;BYDAY=MO,WE', points: 5 },
    { name: 'Bathroom', assignees: ['Mum'], due: '2027-04-03', repeat: 'FREQ=WEEKLY;INTERVAL=2', points: 1250 },
  ]);
});

describe('the same list, kept otherwise', () => {
  const tabs = CLEAN.replace(/,(?! )/g, '\t');
  test.each<[string, unknown]>([
    ['tabs in UTF-16', Buffer.from(`\ufeff${tabs.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['a sep= line', `sep=|\n${tabs.replaceAll('\t', '|')}`],
    ['spaces after commas', CLEAN.replace(/,(?! )/g, ', ')],
    ['a code fence and an exponent', `\`\`\`csv\n${CLEAN.replace('1250', '1.25E+03')}\`\`\`\n`],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['a title, gaps and a total', `Chores\n\n${CLEAN.replaceAll('\n', '\n,,,,,\n')}Total,,,,,1257.5\n`],
    ['an empty first column', CLEAN.replace(/^(?=.)/gm, ',')],
    ['a million empty rows', CLEAN + ',,\n'.repeat(1_000_000)],
    ['its headings again', CLEAN.replace('Bins', 'Chore,Who,When,Due,Time,Points\nBins')],
    [
      'German',
      lines(
        'PUNKTE;Aufgabe;zuständig;Häufigkeit;Fällig am;Uhrzeit',
        '2,5;Dishes;Ana und Ben;täglich;15.03.2027;19.30 Uhr',
        '5;Bins;Zoë;Mo, Mi;22.3.27;7 Uhr',
        '1.250;Bathroom;Mum;alle 2 Wochen;03.04.2027;-',
      ),
    ],
    [
      'Spanish',
      lines(
        'Tarea;¿Quién?;Frecuencia;Fecha;Hora;Puntos',
        'Dishes;Ana y Ben;a diario;15/03/2027;19:30;2,50',
        'Bins;Zoë;lunes y miércoles;22 de marzo de 2027;7:00;5 puntos',
        'Bathroom;Mum;quincenal;03/04/2027;;1250',
      ),
    ],
    [
      'French',
      lines(
        'Tâche;Qui;Quand;Échéance;Heure;Points',
        'Dishes;Ana et Ben;tous les jours;15 mars 2027;19h30;2,5',
        'Bins;Zoë;lun, mer;22/03/2027;7h;5',
        'Bathroom;Mum;toutes les 2 semaines;03/04/2027;;1 250',
      ),
    ],
    [
      'American',
      lines(
        'task_name,AssignedTo,Frequency,Day,Due date (m/d),Pts',
        'Dishes,Ana/Ben,Daily,,3/15/2027 7:30 PM,2.5',
        'Bins,Zoë,Weekly,M/W,"Monday, March 22, 2027 7am",5.0',
        'Bathroom,Mum,Bi-weekly,,4/3/27,"1,250"',
      ),
    ],
    [
      'a row for each person and day',
      lines(
        'Job,Name,Days,Start,Time,Points',
        'Dishes,Ana,daily,46461,19:30,2.5',
        'dishes,Ben,daily,15-Mar-27,19:30,2.5',
        'Bins,Zoë,Mon & Wed,2027-03-22T06:00:00Z,,5',
        'Bathroom,Mum,2 weeks,2027-04-03 00:00:00,,1250',
      ),
    ],
  ])('%s', (_, file) => {
    expect(household(file)).toEqual(household(CLEAN));
  });
});

describe('what could be read in two ways, or not at all, names its cell', () => {
  test.each([
    ['Due', '03/04/2027', 'either number could be the month'],
    ['Due', '31/02/2027', 'is not a date'],
    ['Due', '27-03-04', 'is not a date'],
    ['Points', '"1,000"', 'could be 1000 or 1.'],
    ['Points', '1.250', 'could be 1250 or 1.25.'],
    ['Points', '-2', 'is not a number of points'],
    ['Points', '(2)', 'is not a number of points'],
    ['Points', '2-3', 'is not a number of points'],
    ['Points', '#REF!', 'is a formula’s error'],
    ['Time', '5:00', 'could mean more than one thing'],
    ['Time', '15', 'could mean more than one thing'],
    ['Time', '0:15', 'could mean more than one thing'],
    ['Minutes', 'ages', 'is not a length of time'],
    ['When', 'when it rains', 'could not be read as a schedule'],
    ['When', 'Mondays in term time', 'could not be read as a schedule'],
    ['When', '7', 'could not be read as a schedule'],
    ['When', 'twice a day', 'name the days or times'],
    ['Who', '"Ana (Mon), Ben (Tue)"', 'could not be read as names'],
    ['Who', 'everyone except Ana', 'could not be read as names'],
    ['Turns', 'sometimes', 'whether people take turns'],
  ])('%s: %s', (heading, value, cause) => {
    const message = refused('Our list', '', `Chore,Notes,${heading}`, `Dishes,"two\nlines",${value}`);
    expect(message).toMatch(/^Cell C4: /);
    expect(message).toContain(cause);
  });

  test('dates that disagree about the order settle nothing', () => {
    expect(refused('Chore,Due', 'A,25/03/2027', 'B,03/25/2027', 'C,03/04/2027')).toMatch(/^Cell B4: /);
  });

  test('all the cells to put right are named at once', () => {
    expect(refused('Chore,Points', 'A,many', 'B,1', 'C,few', 'D,some')).toMatch(/^Cell B2: .* Also look at B4, B5\.$/);
  });

  test.each([
    [['Chore,When,Due', 'Dishes,2027-04-01,2027-04-02'], /^Cell C2: .* B2 /],
    [['Chore,Who', 'Dishes,Ana, Ben'], /^Cell C2: “Ben” is beyond the last heading/],
    [['Chore,Who', 'Dishes,Ana', ',Ben'], /^Cell A3: this row has no chore/],
    [['Chore,Who,,Chore,Who', 'Dishes,Ana,,Bins,Ben'], /^Cell D1: .* A1/],
    [['Chore,Who', 'Dishes,"Ana', 'Bins,Ben'], /^Row 2: a quotation mark/],
    [['Dishes,Ana', 'Bins,Ben'], /^No list of chores/],
    [['Chore,Who'], /^No list of chores/],
  ])('%j', (rows, message) => {
    expect(refused(...rows)).toMatch(message);
  });

  test('a file that stops in the middle of a row', () => {
    expect(refusal(CLEAN.slice(0, -20))).toMatch(/^Row 4 stops early/);
  });
});

describe('who', () => {
  test.each([
    ['Ana & Ben', { assignees: ['Ana', 'Ben'] }],
    ['"ANA\nben"', { assignees: ['Ana', 'Ben'] }],
    ['Ana Ben', { assignees: ['Ana', 'Ben'] }],
    ['Mary Ann', { assignees: ['Mary Ann'] }],
    ['Ana or Ben', { assignees: ['Ana', 'Ben'], criteria: 'shared_first' }],
    ['Ben/Ana (take turns)', { assignees: ['Ben', 'Ana'], criteria: 'rotation' }],
    ['Ana and Ben together', { assignees: ['Ana', 'Ben'], criteria: 'shared' }],
    ['Everyone', { assignees: ['Ana', 'Ben', 'Dad'] }],
    ['the children', { assignees: ['Ana', 'Ben'] }],
    ['anyone', { assignees: 'anyone' }],
    ['n/a', { assignees: 'anyone' }],
  ])('%s', (who, settings) => {
    expect(first('Chore,Who', `Dishes,${who}`, 'A,Ana', 'B,Ben', 'C,Dad')).toEqual({ name: 'Dishes', ...settings });
  });

  test('whoever checks is the admin, and is not among everyone', () => {
    const { members, chores } = imported(lines('Chore,Who,Checked by', 'A,Ana,Jo', 'B,everyone,Jo'));
    expect(members).toEqual([{ name: 'Ana' }, { name: 'Jo', approver: true, admin: true }]);
    expect(chores[1]?.assignees).toEqual(['Ana']);
  });

  test('children with points get an admin who is not one of them', () => {
    const { members, settings } = imported(lines('Chore,Who,Points', 'A,Ana,1'));
    expect(members).toEqual([{ name: 'Ana' }, { name: 'Admin', approver: true, admin: true }]);
    expect(settings.approvals).toBe(true);
  });

  test('flatmates have neither points nor approvals, and a fixed rota', () => {
    const { members, settings, chores } = imported(
      lines('Job,Week 1,Week 2,Week 3', 'Kitchen,Ana,Ben,Ana', 'Hall,,,', 'Bins,Ben,Ana,Ben'),
    );
    expect(members).toEqual([{ name: 'Ana', approver: true, admin: true }, { name: 'Ben' }]);
    expect(settings).toMatchObject({ points: false, approvals: false });
    const rota = { criteria: 'rotation', rotation_pick: 'calendar', repeat: 'FREQ=WEEKLY' };
    expect(chores).toMatchObject([
      { ...rota, assignees: ['Ana', 'Ben'] },
      { name: 'Hall' },
      { ...rota, assignees: ['Ben', 'Ana'] },
    ]);
  });
});

describe('when', () => {
  test.each([
    ['When,Due', 'Thursday,2027-04-01', { due: '2027-04-01', repeat: 'FREQ=WEEKLY;BYDAY=TH' }],
    ['When,Due', 'once,2027-04-01', { due: '2027-04-01', reset: 'manual' }],
    ['Frequency,Day', 'Monthly,First Saturday', { due: '2027-04-03', repeat: 'FREQ=MONTHLY;BYDAY=1SA' }],
    ['Frequency (days),Last done', '30,2027-02-25', { due: '2027-03-27', repeat: 'FREQ=DAILY;INTERVAL=30' }],
    ['Times per week,Who', '3,Ana', { times: 3, max_per_day: 1 }],
    ['When,Who', 'twice a week,anyone', { repeat: 'FREQ=WEEKLY;BYDAY=MO,TH' }],
    ['When,Time', 'daily,before school', { due: '2027-03-10', part_of_day: 'morning' }],
    ['When,Time', 'daily,20 mins', { due: '2027-03-10', effort: 20 }],
    ['When,Time', 'daily,"5:00, 18:00"', { repeat: 'FREQ=DAILY;BYHOUR=5,18;BYMINUTE=0' }],
    ['When,Duration (hours)', 'as needed,"1,5"', { on_demand: true, effort: 90 }],
  ])('%s: %s', (headings, cells, settings) => {
    expect(first(`Chore,${headings}`, `Dishes,${cells}`)).toMatchObject(settings);
  });
});

describe('a chart', () => {
  const WEEK = 'Mon,Tue,Wed,Thu,Fri,Sat,Sun';
  const dishes = {
    name: 'Dishes',
    assignees: ['Ana', 'Ben'],
    schedules: {
      Ana: { due: '2027-03-10', repeat: 'FREQ=WEEKLY;BYDAY=MO,WE' },
      Ben: { due: '2027-03-16', repeat: 'FREQ=WEEKLY;BYDAY=TU' },
    },
  };

  test.each([
    ['of names', [`Chore,${WEEK}`, 'Dishes,Ana,Ben,Ana,,,,']],
    ['of ticks', [`Chore,Who,${WEEK}`, 'Dishes,Ana,x,,✓,,,,', '",Ben,FALSE,TRUE,FALSE,,,,'.replace('"', '〃')]],
    ['of people', [`Name,${WEEK}`, 'Ana,Dishes,,Dishes,,,,', 'Ben,,Dishes,,,,,']],
    ['under initials, from Sunday', ['Chore,S,M,T,W,T,F,S', 'Dishes,,Ana,Ben,Ana,,,']],
    ['under two rows of headings', ['Chore,Days,,,,,,', `,${WEEK}`, 'Dishes,Ana,Ben,Ana,,,,']],
    ['written downwards', ['Day,Chore,Who', 'Monday,Dishes,Ana', 'Tuesday,Dishes,Ben', 'Wednesday,Dishes,Ana']],
  ])('%s', (_, rows) => {
    expect(imported(lines(...rows)).chores).toMatchObject([dishes]);
  });

  test('with a column of ticks for each person', () => {
    const { chores } = imported(lines('Chore,Ana,Ben,Done', 'Dishes,x,x,x', 'Bins,,x,x'));
    expect(chores.map(({ assignees }) => assignees)).toEqual([['Ana', 'Ben'], ['Ben']]);
  });

  test('ticks beside a schedule in words are work done', () => {
    const { chores, notes } = imported(
      lines(`Chore,When,${WEEK}`, 'Dishes,daily,x,x,,,,,', 'Bins,every 2 weeks,,,,x,,,'),
    );
    expect(chores.map(({ repeat }) => repeat)).toEqual(['FREQ=DAILY', 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TH']);
    expect(notes).toContainEqual(expect.stringMatching(/ticks were taken for work done.*: Dishes\.$/));
  });

  test('with an empty corner is asked about, unless it holds ticks', () => {
    expect(refused(`,${WEEK}`, 'Dishes,Ana,Ben,,,,,')).toMatch(/^Cell A1: are the rows of this chart chores or people/);
    expect(first(`,${WEEK}`, 'Dishes,x,x,,,,,')).toMatchObject({ name: 'Dishes', repeat: 'FREQ=WEEKLY;BYDAY=MO,TU' });
  });
});

test('headings among the rows give a schedule or a room', () => {
  const { chores } = imported(
    lines('Chore,Who', 'Daily chores,', 'Bed,Ana', 'Kitchen,', 'Mop,Ben', 'Bathroom,', 'Mop,Ben'),
  );
  expect(chores).toMatchObject([
    { name: 'Bed', repeat: 'FREQ=DAILY' },
    { name: 'Mop (Kitchen)', room: 'Kitchen' },
    { name: 'Mop (Bathroom)', room: 'Bathroom' },
  ]);
});

test('whatever is left out or guessed is said', () => {
  const file = lines(
    'Our list',
    'Chore,Who,Cost,Done,Due',
    'Dishes,"Ana, Anna",3,no,25 March',
    'Bins,,,,',
    'Total,,3,,',
    'Updated: May,,,,',
  );
  expect(imported(file).notes).toEqual([
    'Members: Ana and Anna.',
    'Every household needs an admin, so Ana is now one.',
    'These rows are above the headings, and were left out: 1.',
    'These columns were left out: Cost, Done.',
    'These rows were taken for totals or remarks, and left out: 5 (Total), 6 (Updated: May).',
    'These dates have no year, so the next such day was chosen: E3 (2027-03-25).',
    'Nothing says that their people take turns, so each of them does these: Dishes.',
    'Nothing says when, so these can be done at any time and are never late: Bins.',
    'Nobody is named, so anyone can do these: Bins.',
    'These names are alike, and were taken for different people: Ana / Anna.',
    'Nobody is named as checking the others’ work, so approvals are off.',
    'No chore has points, so points are off.',
  ]);
});

test('a one-off that is done is not asked for again', () => {
  const { chores, notes } = imported(
    lines('Chore,When,Status', 'Tax,2027-01-31,Done', 'Bins,weekly,Done', 'Shed,2027-04-01,open'),
  );
  expect(chores.map(({ name }) => name)).toEqual(['Bins', 'Shed']);
  expect(notes).toContain('These one-offs are marked as done, and were left out: Tax.');
});

test('text stays text', () => {
  expect(first('Chore,Who,Notes,Steps', '"=1+1 <b>\n12"" pan",__proto__,"{a}\nb",wash; dry')).toEqual({
    name: '=1+1 <b> 12" pan',
    assignees: ['__proto__'],
    description: '{a}\nb',
    checklist: ['wash', 'dry'],
  });
});

test('a household file that mentions headings is still one', () => {
  expect(imported('# Chore, Who, When\nmembers: [{ name: Ana }]\n').format).toBe('household');
});
