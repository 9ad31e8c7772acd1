import { describe, expect, it } from 'vitest';
import { app } from '../../src/locales/en/app.ts';
import { pictureKey } from '../../web/src/pictures/set.ts';
import { suggestPicture } from '../../web/src/pictures/suggest.ts';
import { addDays, daysBetween, localTime, nextAt, weekdayOf } from '../../web/src/time/calendar.ts';

describe('a suggested picture', () => {
  it.each([
    ['Brush Teeth AM', 'toothbrush'],
    ['Feed the cat', 'cat_face'],
    ['Clean the windows', 'window'],
    ['Empty the DISHWASHER', 'fork_and_knife_with_plate'],
    ['Catch up with the carpenter', 'pushpin'],
    ['李明', 'pushpin'],
  ])('for "%s" is %s', (name, key) => {
    expect(pictureKey(suggestPicture(name, app.pictureWords))).toBe(key);
  });

  it('is found with or without the emoji selector', () => {
    expect([pictureKey('\u{1F6CF}'), pictureKey('\u{1F6CF}\uFE0F'), pictureKey('🦩')]).toEqual([
      'bed',
      'bed',
      undefined,
    ]);
  });
});

describe('the calendar', () => {
  it('reads the household’s clock, not the device’s', () => {
    expect(localTime('2027-03-01T03:30:00Z', 'America/New_York')).toBe('2027-02-28T22:30');
    expect(localTime('2027-02-28T11:00:00Z', 'Pacific/Auckland')).toBe('2027-03-01T00:00');
  });

  it('finds a time of day that has passed on the next day', () => {
    expect(nextAt('2027-02-28T22:30', '23:00')).toBe('2027-02-28T23:00');
    expect(nextAt('2027-02-28T22:30', '01:00')).toBe('2027-03-01T01:00');
  });

  it('counts in dates', () => {
    expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
    expect(daysBetween('2027-03-27T23:00', '2027-03-29T01:00')).toBe(2);
    expect(weekdayOf('2027-03-07')).toBe('SU');
  });
});
