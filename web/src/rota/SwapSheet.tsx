import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { RotaTurn } from '../../../src/schema/rota.ts';
import { useHousehold } from '../api/household.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { SelectField } from '../ui/Field.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { useRota } from './useRota.ts';

const DAYS = 35;
const CHOICES_SHOWN = 12;

function keyOf({ chore, occurrence }: RotaTurn): string {
  return `${chore} ${occurrence}`;
}

/** Offers one of my turns for one of someone else's. */
export function SwapSheet({ mine: tapped }: { mine?: RotaTurn }): ReactNode {
  const t = useTranslations('rota');
  const words = useTimeWords();
  const { api, me, member, chore } = useHousehold();
  const toast = useToast();
  const action = useSheetAction();
  const rota = useRota({ days: DAYS, only: 'rotation' });
  const [mineKey, setMineKey] = useState<string>();
  const [theirsKey, setTheirsKey] = useState<string>();

  const turns = (rota.data?.turns ?? []).filter(({ skipped }) => !skipped).sort((a, b) => a.due.localeCompare(b.due));
  const own = tapped ? [tapped] : turns.filter(({ members }) => members.includes(me.id));
  const mine = own.find((turn) => keyOf(turn) === mineKey) ?? own[0];
  const isOn = (turn: RotaTurn, id: string): boolean => chore(turn.chore)?.assignees.includes(id) ?? false;
  const holder = (turn: RotaTurn): string => turn.members[0] ?? '';
  const distance = ({ day }: RotaTurn): number => Math.abs(Date.parse(day) - Date.parse(mine?.day ?? day));
  const offered = turns
    .filter((turn) => mine && holder(turn) !== me.id && isOn(turn, me.id) && isOn(mine, holder(turn)))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, CHOICES_SHOWN)
    .sort((a, b) => a.due.localeCompare(b.due));
  const theirs = offered.find((turn) => keyOf(turn) === theirsKey) ?? offered[0];
  const say = (turn: RotaTurn): string =>
    t('turn', { chore: chore(turn.chore)?.name ?? '', when: words.moment(turn.due) });

  async function ask(): Promise<void> {
    if (!mine || !theirs) return;
    const wanted = { for_chore: theirs.chore, for_occurrence: theirs.occurrence };
    const offer = { chore: mine.chore, occurrence: mine.occurrence, member: me.id };
    await api('offer_swap', { ...offer, ...wanted });
    toast(t('asked', { name: member(holder(theirs)).name }), () => api('answer_swap', { ...offer, agree: false }));
  }

  return (
    <Sheet
      title={t('swap')}
      subtitle={tapped && say(tapped)}
      error={action.error}
      onSubmit={() => action.run(ask)}
      footer={
        theirs && (
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t('ask', { name: member(holder(theirs)).name })}
          </Button>
        )
      }
    >
      {!rota.data && <Unloaded query={rota} />}
      {mine && !tapped && (
        <SelectField
          label={t('swapWhich')}
          options={own.map((turn) => ({ value: keyOf(turn), label: say(turn) }))}
          value={keyOf(mine)}
          onChange={setMineKey}
        />
      )}
      {theirs && (
        <Choice
          label={t('swapFor')}
          options={offered.map((turn) => ({ value: keyOf(turn), label: say(turn), hint: member(holder(turn)).name }))}
          value={keyOf(theirs)}
          onChange={setTheirsKey}
        />
      )}
      {rota.data && !theirs && <p className="soft">{t(mine ? 'noPartners' : 'noTurns')}</p>}
    </Sheet>
  );
}
