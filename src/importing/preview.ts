import { waitingClaimsOf } from '../engines/chores/words.ts';
import { currentMembers } from '../engines/household/lookup.ts';
import { usesPoints } from '../engines/points/players.ts';
import type { Message } from '../formats/problems.ts';
import { broughtIn, type Reading } from '../formats/reading.ts';
import type { Stopgap } from '../managers/transfer.ts';
import { pastLength } from '../managers/work/past.ts';
import type { ImportedHousehold } from '../schema/importing.ts';
import { photoIn } from '../schema/photo-pictures.ts';
import { Role } from '../schema/settings.ts';
import { sayWhoAndWhen } from '../views/summary.ts';
import type { Reader } from '../views/wording.ts';

function isAboutStopgap({ key }: Message): boolean {
  return key === 'files.notes.admin_chosen' || key === 'files.notes.admin_added';
}

/** A spreadsheet's list of members would name the stopgap too, and the preview has its own. */
function isOutdated(note: Message): boolean {
  return isAboutStopgap(note) || note.key === 'sheet.members';
}

/** The admin whom a reader made up, if its file names none. */
export function stopgapOf({ notes }: Reading): Stopgap | undefined {
  const facts = notes.find(isAboutStopgap)?.facts;
  return facts && { name: String(facts.name), was: Role.safeParse(facts.was).data ?? null };
}

export function summaryOf({ household, language }: Reader, { format }: Reading, { dry }: { dry: boolean }): string {
  const { settings, chores } = household;
  return language.t('cli.imported', {
    dry: String(dry),
    name: settings.name,
    zone: settings.time_zone,
    format,
    members: currentMembers(household).length,
    chores: chores.length,
    waiting: waitingClaimsOf(chores).length,
  });
}

/** A photo cannot be fetched before its household exists. */
function listed({ name, picture }: { name: string; picture: string | null }): { name: string; picture: string | null } {
  return { name, picture: photoIn(picture) === undefined ? picture : null };
}

/** A `stopgap` is shown as the file had them, since the importer is about to take their place. */
export function previewOf(whole: Reader, reading: Reading, stopgap?: Stopgap): ImportedHousehold {
  const { household, language } = whole;
  const { content } = reading;
  const members = currentMembers(household).flatMap((member) => {
    if (member.name !== stopgap?.name) return [member];
    return stopgap.was ? [{ ...member, role: stopgap.was }] : [];
  });
  const notes = [...broughtIn(language, household), ...reading.notes.filter((note) => !(stopgap && isOutdated(note)))];
  return {
    summary: summaryOf({ ...whole, household: { ...household, members } }, reading, { dry: true }),
    name: household.settings.name,
    time_zone: household.settings.time_zone,
    keeps_time_zone: 'archive' in content,
    approvals: household.settings.approvals,
    members: members.map((member) => ({
      ...listed(member),
      role: member.role,
      colour: member.colour,
      points: usesPoints(household, member.id) ? member.points : null,
    })),
    chores: household.chores.map(({ settings }) => ({
      ...listed(settings),
      summary: settings.archived ? language.t('importing.archived') : sayWhoAndWhen(whole, settings),
    })),
    rewards: household.shop.rewards.map(({ settings }) => ({ ...listed(settings), cost: settings.cost })),
    goals: household.goals.list.map(({ settings }) => listed(settings)),
    history:
      'archive' in content
        ? content.archive.history.length
        : pastLength(content.founding.past ?? [], content.founding.carried ?? []),
    notes: notes.map(({ key, facts }) => language.t(key, facts)),
  };
}
