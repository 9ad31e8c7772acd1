import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Preset } from '../../../src/schema/shop.ts';
import { LONGEST_NOTE } from '../../../src/schema/sizes.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { NumberField, TextField } from '../ui/Field.tsx';
import { Points } from '../ui/Points.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { PresetRow, signedPoints } from './PresetRow.tsx';
import { reversalOf } from './reversal.ts';
import { useShop } from './useShop.ts';
import './rewards.css';

const SIGNS = [1, -1] as const;

/** Changes a balance by hand: by a quick amount, a bonus or penalty, or any amount. */
export function GiveSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('rewards.giving');
  const household = useHousehold();
  const { api, settings } = household;
  const words = useAmountWords();
  const toast = useToast();
  const action = useSheetAction();
  const presets = useShop().data?.presets.toSorted((a, b) => a.kind.localeCompare(b.kind)) ?? [];
  const [sign, setSign] = useState(1);
  const [amount, setAmount] = useState(5);
  const [note, setNote] = useState('');
  const member = household.member(memberId);
  const { name } = member;
  const offer = (points: number): string => t(points < 0 ? 'take' : 'give', { amount: words.say(Math.abs(points)) });

  async function adjust(points: number): Promise<void> {
    const receipt = await api('adjust', { member: memberId, points, note: note.trim() || undefined });
    toast(t(points < 0 ? 'took' : 'gave', { name, amount: words.say(Math.abs(points)) }), reversalOf(api, receipt));
  }

  async function apply(preset: Preset): Promise<void> {
    const receipt = await api('apply', { member: memberId, preset: preset.id });
    const facts = { name, preset: preset.name, amount: words.signed(signedPoints(preset)) };
    toast(t('applied', facts), reversalOf(api, receipt));
  }

  return (
    <Sheet
      title={name}
      subtitle={<Points amount={member.points} balance />}
      figure={<Face member={member} />}
      error={action.error}
      onSubmit={() => action.run(() => adjust(sign * amount))}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {offer(sign * amount)}
        </Button>
      }
    >
      {settings.quick_amounts.length > 0 && (
        <div className="quick-amounts">
          {SIGNS.map((way) => (
            <div key={way}>
              {[...new Set(settings.quick_amounts)].map((quick) => (
                <Button
                  key={quick}
                  tone={way > 0 ? 'done' : 'quiet'}
                  aria-label={offer(way * quick)}
                  onClick={() => action.run(() => adjust(way * quick))}
                >
                  {words.signed(way * quick)}
                </Button>
              ))}
            </div>
          ))}
        </div>
      )}
      {presets.length > 0 && (
        <ul className="card rows">
          {presets.map((preset) => (
            <PresetRow key={preset.id} preset={preset} onTap={() => action.run(() => apply(preset))} />
          ))}
        </ul>
      )}
      <div className="any-amount">
        <NumberField label={t('any')} min={0.01} step={0.01} value={amount} onChange={setAmount} />
        <Choice
          hideLabel
          layout="chips"
          label={t('title')}
          options={SIGNS.map((value) => ({ value, label: t(value > 0 ? 'plus' : 'minus') }))}
          value={sign}
          onChange={setSign}
        />
      </div>
      <TextField label={t('note')} maxLength={LONGEST_NOTE} autoComplete="off" value={note} onChange={setNote} />
    </Sheet>
  );
}
