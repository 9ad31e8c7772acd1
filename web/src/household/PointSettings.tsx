import { type ReactNode, useMemo, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { isMoney, MONEY_CODES } from '../../../src/schema/money.ts';
import type { HouseholdSettings } from '../../../src/schema/settings.ts';
import { MOST_QUICK_AMOUNTS } from '../../../src/schema/sizes.ts';
import { PicturePicker } from '../pictures/PicturePicker.tsx';
import { CURRENCY_PICTURES } from '../pictures/set.ts';
import { Choice } from '../ui/Choice.tsx';
import { NumberField, SelectField, TextField } from '../ui/Field.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { amountList } from './amount-list.ts';

interface Props {
  settings: HouseholdSettings;
  set(changes: Partial<HouseholdSettings>): void;
}

const KINDS = ['points', 'named', 'money'] as const;
type Kind = (typeof KINDS)[number];

const USUAL_POCKET_MONEY = { rate: 0.1, currency: 'EUR' };

function kindOf(currency: string | null): Kind {
  if (currency === null) return 'points';
  return isMoney(currency) ? 'money' : 'named';
}

/** The part of the household's settings that only matters with points on. */
export function PointSettings({ settings, set }: Props): ReactNode {
  const t = useTranslations();
  const list = amountList(useLocale(), MOST_QUICK_AMOUNTS);
  const [quick, setQuick] = useState(list.write(settings.quick_amounts));

  function typeQuick(text: string): void {
    setQuick(text);
    set({ quick_amounts: list.read(text) });
  }

  return (
    <>
      <Currency settings={settings} set={set} />
      {kindOf(settings.currency) !== 'money' && <PocketMoney settings={settings} set={set} />}
      <TextField
        label={t('rewards.currency.quick')}
        hint={t('rewards.currency.quickHint')}
        pattern={list.pattern}
        title={t('rewards.currency.quickHint')}
        value={quick}
        onChange={typeQuick}
      />
      <NumberField
        label={t('settings.penalty')}
        hint={t('settings.penaltyHint')}
        step={0.01}
        value={settings.missed_penalty}
        onChange={(missed_penalty) => set({ missed_penalty })}
      />
    </>
  );
}

function Currency({ settings, set }: Props): ReactNode {
  const t = useTranslations('rewards.currency');
  const { currency, currency_singular, currency_picture, pocket_money } = settings;
  // Kept apart from the name, which may spell a money code on its way to being typed.
  const [kind, setKind] = useState(kindOf(currency));

  function choose(chosen: Kind): void {
    setKind(chosen);
    const plain = { currency_singular: null, currency_picture: null };
    if (chosen === 'points') set({ ...plain, currency: null });
    else if (chosen === 'named') set({ ...plain, currency: t('stars'), currency_singular: t('star') });
    else set({ ...plain, currency: (pocket_money ?? USUAL_POCKET_MONEY).currency, pocket_money: null });
  }

  return (
    <>
      <Choice
        layout="chips"
        label={t('title')}
        options={KINDS.map((value) => ({ value, label: t(value) }))}
        value={kind}
        onChange={choose}
      />
      {kind === 'named' && (
        <div className="pair">
          <TextField
            required
            maxLength={40}
            label={t('many')}
            value={currency ?? ''}
            onChange={(name) => set({ currency: name })}
          />
          <TextField
            maxLength={40}
            label={t('one')}
            value={currency_singular ?? ''}
            onChange={(name) => set({ currency_singular: name || null })}
          />
        </div>
      )}
      {kind === 'money' ? (
        <MoneyField hint={t('keepsNumbers')} value={currency ?? ''} onChange={(code) => set({ currency: code })} />
      ) : (
        <PicturePicker
          pictures={CURRENCY_PICTURES}
          value={currency_picture ?? CURRENCY_PICTURES.star}
          onChange={(picture) => set({ currency_picture: picture })}
        />
      )}
    </>
  );
}

function PocketMoney({ settings: { pocket_money: pocket }, set }: Props): ReactNode {
  const t = useTranslations('rewards.currency');
  const { money } = useAmountWords();
  return (
    <>
      <Switch
        label={t('pocketMoney')}
        hint={pocket ? t('hundred', { money: money(pocket.rate * 100, pocket.currency) }) : t('paysHint')}
        checked={pocket !== null}
        onChange={(on) => set({ pocket_money: on ? USUAL_POCKET_MONEY : null })}
      />
      {pocket && (
        <div className="pair">
          <NumberField
            label={t('rate')}
            min={0.0001}
            step="any"
            value={pocket.rate}
            onChange={(rate) => set({ pocket_money: { ...pocket, rate } })}
          />
          <MoneyField value={pocket.currency} onChange={(currency) => set({ pocket_money: { ...pocket, currency } })} />
        </div>
      )}
    </>
  );
}

function MoneyField(props: { value: string; hint?: string; onChange(code: string): void }): ReactNode {
  const t = useTranslations('rewards.currency');
  const locale = useLocale();
  const options = useMemo(() => {
    const names = new Intl.DisplayNames(locale, { type: 'currency' });
    return MONEY_CODES.map((code) => ({ value: code, label: t('codeAndName', { code, name: names.of(code) ?? '' }) }));
  }, [locale, t]);
  return <SelectField label={t('code')} options={options} {...props} />;
}
