import { inOrderFrom } from '../engines/chores/words.ts';
import type { Language } from '../locales/translate.ts';
import type { SetUp } from '../schema/accounts.ts';
import type { Instant } from '../schema/basics.ts';
import type { Founding } from '../schema/household-file.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { HOUSEHOLD_DEFAULTS } from '../schema/settings.ts';
import { isStarterKey, starterChore } from '../views/starters.ts';

/** Turns the set-up screen's answers into a household. Among adults everyone approves, and nothing needs approving. */
export function foundingFor(answers: SetUp, language: Language, now: Instant): Answer<Founding> {
  const unknown = answers.starters.find((key) => !isStarterKey(key));
  if (unknown !== undefined) return refuse({ code: 'unknown_chore', name: unknown });

  const isFamily = answers.kind === 'family';
  const members = [
    { ...answers.admin, admin: true, approver: true },
    ...answers.members.map((member) => ({ ...member, approver: !isFamily || member.approver === true })),
  ];
  const learners = members.filter(({ approver }) => !approver);
  const doers = (learners.length > 0 ? learners : members).map(({ name }) => name);

  const chores = [...new Set(answers.starters)]
    .filter(isStarterKey)
    .map((key) => starterChore(key, language, answers.time_zone, now));
  const rotations = chores.filter(({ criteria }) => criteria === 'rotation');
  return accept({
    settings: {
      ...HOUSEHOLD_DEFAULTS,
      name: answers.name,
      time_zone: answers.time_zone,
      language: language.tag,
      approvals: isFamily,
      points: isFamily,
    },
    members,
    // Each rotation starts with someone else, so that the first week is not all one person's.
    chores: chores.map((chore) => ({
      ...chore,
      ...(!isFamily && chore.repeat && rotations.includes(chore) && { rotation_pick: 'calendar' as const }),
      assignees: inOrderFrom(doers, doers[rotations.indexOf(chore) % doers.length] ?? ''),
    })),
  });
}
