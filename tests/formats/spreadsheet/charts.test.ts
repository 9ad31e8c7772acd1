import { describe, expect, test } from 'vitest';
import { imported, refusal } from '../reading.ts';
import { lines } from './workbooks.ts';

const sheet = (...rows: string[]) => imported(lines(...rows));
const brief = (...rows: string[]) =>
  sheet(...rows).chores.map(({ name, assignees, repeat }) => `${name} ${assignees} ${repeat?.replace(/.*=/, '')}`);

describe('a chart with the days down the side', () => {
  test('has people across the top', () => {
    const rows = ['Our chart,,', 'Day,Emma,Jack', 'Monday,Dishes,Bins', 'Tuesday,Dishes,OFF', 'Wednesday,,Bins'];
    expect(brief(...rows)).toEqual(['Dishes Emma MO,TU', 'Bins Jack MO,WE']);
    const notes = sheet(...rows).notes.join(' ');
    expect(notes).toMatch(/were read as people/);
    expect(notes).not.toMatch(/sheets were left out/);
  });

  test('or chores, with names or ticks', () => {
    expect(brief(',Dishes,Post', 'Mon,Tom,Priya', 'Tue,Tom,', 'Wed,,Priya')).toEqual([
      'Dishes Tom MO,TU',
      'Post Priya MO,WE',
    ]);
    expect(brief(',Piano', 'Mon,x', 'Tue,', 'Wed,x')).toEqual(['Piano anyone MO,WE']);
  });

  test('is asked about where the words do not tell, and its corner settles it', () => {
    const days = ['Mon,Piano', 'Tue,', 'Wed,Piano'];
    expect(refusal(lines('Plan,', 'Day,Robin', ...days))).toMatch(/^Cell A2: do the columns of this chart stand for/);
    expect(brief('Who,Robin', ...days)).toEqual(['Piano Robin MO,WE']);
    expect(brief('Chore,Robin', ...days)).toEqual(['Robin Piano MO,WE']);
  });

  test('names a cell as the file does', () => {
    expect(refusal(lines(',Dishes,Bins', 'Mon,Tom,Tom', 'Tue,Tom,Tom', 'Wed,Tom?!,Tom'))).toMatch(/^Cell B4:/);
  });

  test('can have weeks in place of days', () => {
    expect(sheet(';Bad;Müll', 'Woche 1;Jonas;Lea', 'Woche 2;Lea;Jonas').chores).toMatchObject([
      { name: 'Bad', assignees: ['Jonas', 'Lea'], criteria: 'rotation' },
      { name: 'Müll', assignees: ['Lea', 'Jonas'], criteria: 'rotation' },
    ]);
  });
});

test('a day that is written once holds for the rows below it', () => {
  expect(brief('Day,Chore,Who', 'Mon,Cook,Al', ',Bins,Bo', 'Tue,Mop,Al', 'Wed,Dust,Al', ',,', ',Post,Bo')).toEqual([
    'Cook Al MO',
    'Bins Bo MO',
    'Mop Al TU',
    'Dust Al WE',
    'Post Bo undefined',
  ]);
});

test('a column for the weekend is both its days', () => {
  expect(brief('Name,Mon,Tue,Wed,Thu,Fri,Weekend', 'Al,Mop,,,,,Lawn')).toEqual(['Mop Al MO', 'Lawn Al SA,SU']);
});

test('tables take their schedules from their titles, and prices are no chores', () => {
  const head = 'Chore,Who,Points';
  const rows = ['Daily chores', head, 'Cat,Mia,1', '', 'Weekly chores', head, 'Mop,Leo,5', 'Rewards', 'Ice cream,,20'];
  expect(brief(...rows)).toEqual(['Cat Mia DAILY', 'Mop Leo WEEKLY']);
  expect(sheet(...rows).notes).toContainEqual(expect.stringMatching(/^Rewards are not read.*Ice cream/));
});

test('“L-V” is Monday to Friday', () => {
  expect(brief('Tarea;Quién;Días', 'Mesa;Lucía;L-V')).toEqual(['Mesa Lucía MO,TU,WE,TH,FR']);
});
