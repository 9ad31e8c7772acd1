// Reading and changing a page of the day book. A change that the open pages cannot settle marks the book as stale.
import type { Day } from '../../schema/basics.ts';
import type { Duty, Goals, Page } from '../../schema/goal-records.ts';

export function sameShare(a: Pick<Duty, 'member' | 'chore' | 'round' | 'owner'>, b: typeof a): boolean {
  return a.member === b.member && a.chore === b.chore && a.round === b.round && a.owner === b.owner;
}

export function isFolded({ open_from }: Goals, day: Day): boolean {
  return open_from !== null && day < open_from;
}

export function pageOn({ pages }: Goals, day: Day): Page {
  return (
    pages.findLast((page) => page.day === day) ?? { day, work: [], gifts: [], lost_streaks: [], duties: [], away: [] }
  );
}

/** The days on which a goal's rules last changed, or a reign ended. What came before is judged only in the whole book. */
function turningDays({ open_from, list, former_reigns }: Goals): Day[] {
  if (open_from === null) return [];
  const changed = list.filter(({ former }) => former.length > 0);
  return [...changed.map(({ ruled_on }) => ruled_on), ...former_reigns.map(({ until }) => until)];
}

/** For a change that can cost an award, even one from the morning before its rules changed. */
export function takeFromPage(goals: Goals, day: Day, changes: (page: Page) => Partial<Page>): Goals {
  return turningDays(goals).includes(day) ? { ...goals, stale: true } : changePage(goals, day, changes);
}

export function changePage(goals: Goals, day: Day, changes: (page: Page) => Partial<Page>): Goals {
  if (isFolded(goals, day) || turningDays(goals).some((turning) => day < turning)) return { ...goals, stale: true };
  const page = pageOn(goals, day);
  const before = goals.pages.findLastIndex((other) => other.day < day);
  const replaced = goals.pages[before + 1] === page ? 1 : 0;
  return { ...goals, pages: goals.pages.toSpliced(before + 1, replaced, { ...page, ...changes(page) }) };
}

/** By identity, which whatever has not changed keeps. */
export function differOnlyInPages(a: Goals, b: Goals): boolean {
  return (Object.keys(a) as (keyof Goals)[]).every((key) => key === 'pages' || a[key] === b[key]);
}
