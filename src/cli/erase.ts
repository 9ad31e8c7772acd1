import { membersCalled } from '../engines/household/lookup.ts';
import { Failure } from '../locales/failure.ts';
import { asOperator } from '../managers/work/operator.ts';
import type { Member } from '../schema/records.ts';
import { sayRefusal } from '../views/wording.ts';
import { type Io, language } from './io.ts';
import type { OperatorFlags } from './operator.ts';
import { chooseHousehold, withHouseholds } from './store.ts';

export type EraseFlags = OperatorFlags & { yes?: boolean; sources?: string[] };

function choicesAmong(members: Member[]): string {
  const choices = members.map(({ id, name, removed_at }) =>
    language.t('erasure.choice', { id, name, left: String(removed_at !== null) }),
  );
  return language.list(choices);
}

export function erase(io: Io, name: string, flags: EraseFlags): Promise<void> {
  return withHouseholds(io, flags, { access: 'owner', create: false }, async (households) => {
    const household = await chooseHousehold(households, flags.household);
    const called = membersCalled(household, name);
    const [member, namesake] = called;
    if (!member) {
      const choices = choicesAmong(household.members.filter(({ erased }) => !erased));
      throw new Failure('failures.unknown_member', { name, choices });
    }
    if (namesake) throw new Failure('erasure.which', { choices: choicesAmong(called) });
    if (!flags.yes) throw new Failure('erasure.unconfirmed', { name: member.name });

    const args = { member: member.id, sources: flags.sources };
    const answer = await asOperator(households, household.id, { type: 'erase_member', args });
    if (!answer.ok) throw new Failure('failures.as_said', { text: sayRefusal(language, answer.refusal) });
    io.out(language.t('erasure.done', { name: member.name }));
  });
}
