import type { ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import {
  formatsOf,
  LANGUAGES,
  type LanguageCode,
  languageOfLocale,
  localeAmong,
} from '../../../src/schema/languages.ts';
import { SelectField } from '../ui/Field.tsx';

/** The usual one first. A browser's own region is offered too. */
const REGIONS: Record<LanguageCode, string[]> = {
  en: ['GB', 'US', 'AU', 'CA', 'IE', 'IN', 'NZ', 'ZA'],
  de: ['DE', 'AT', 'CH'],
  es: ['ES', 'MX', 'AR', 'CL', 'CO', 'PE', 'US', '419'],
  fr: ['FR', 'BE', 'CA', 'CH'],
};
const EXAMPLE = { time: Date.UTC(2027, 2, 31, 18, 30), number: 12_345.5 };

function inBrowser(language: LanguageCode): string | undefined {
  return localeAmong(navigator.languages.filter((wish) => wish.startsWith(`${language}-`)));
}

interface Props {
  /** Empty for `inherited`. */
  value: string;
  /** What applies if none is chosen, where that is allowed. */
  inherited?: string;
  hint?: string;
  onChange(locale: string): void;
}

export function LanguageField({ value, inherited, hint, onChange }: Props): ReactNode {
  const t = useTranslations('languages');
  const nameOf = (locale: string): string => t(`names.${languageOfLocale(locale)}`);
  const isTranslated = languageOfLocale(value || (inherited ?? '')) !== 'en';
  return (
    <SelectField<LanguageCode | ''>
      label={t('title')}
      hint={[hint, isTranslated && t('modelTranslated')].filter(Boolean).join(' ')}
      options={[
        ...(inherited ? [{ value: '' as const, label: t('inherited', { language: nameOf(inherited) }) }] : []),
        ...LANGUAGES.map((code) => ({ value: code, label: nameOf(code) })),
      ]}
      value={value ? languageOfLocale(value) : ''}
      onChange={(code) => onChange(code && (inBrowser(code) ?? code))}
    />
  );
}

function RegionField({ value, onChange }: Props): ReactNode {
  const t = useTranslations('languages');
  const names = new Intl.DisplayNames(useLocale(), { type: 'region' });
  const language = languageOfLocale(value);
  const region = value.split('-')[1] ?? REGIONS[language][0] ?? '';
  const regions = new Set([...REGIONS[language], inBrowser(language)?.split('-')[1] ?? region, region]);
  const formats = formatsOf(value);
  const time = new Date(EXAMPLE.time).toLocaleString(formats, {
    dateStyle: 'short',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
  return (
    <SelectField
      label={t('region')}
      hint={`${time} · ${EXAMPLE.number.toLocaleString(formats)}`}
      options={[...regions].map((code) => ({ value: code, label: names.of(code) ?? code }))}
      value={region}
      onChange={(code) => onChange(`${language}-${code}`)}
    />
  );
}

export function LanguageFields(props: Props): ReactNode {
  return (
    <>
      <LanguageField {...props} />
      {props.value && <RegionField {...props} />}
    </>
  );
}
