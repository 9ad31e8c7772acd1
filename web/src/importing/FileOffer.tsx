import { type ReactNode, useReducer } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { languageOfLocale } from '../../../src/schema/languages.ts';
import { FileDrop } from './FileDrop.tsx';

/** `key` differs for each choice, so that what was answered about one file is not kept for the next. */
type Chosen = { file: File; key: number } | undefined;

export function useChosenFile(): [Chosen, (file: File | undefined) => void] {
  return useReducer((last: Chosen, file: File | undefined) => file && { file, key: (last?.key ?? 0) + 1 }, undefined);
}

export function FileOffer({ onFile }: { onFile(file: File): void }): ReactNode {
  const t = useTranslations('importing');
  const language = languageOfLocale(useLocale());
  return (
    <>
      <FileDrop label={t('offer')} onFile={onFile} />
      <a className="button button-plain" href={`api/v1/template?language=${language}`} download>
        {t('template')}
      </a>
    </>
  );
}
