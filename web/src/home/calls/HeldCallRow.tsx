import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { CallReason, HeldCallView } from '../../../../src/schema/home/calls.ts';
import { useAction } from '../../api/useAction.ts';
import type { PictureKey } from '../../pictures/set.ts';
import { useTimeWords } from '../../time/useTimeWords.ts';
import { useToast } from '../../ui/Toast.tsx';
import { Tile } from '../Tile.tsx';
import { CallAnswer } from './CallAnswer.tsx';
import './asked.css';

const REASON_PICTURES: Partial<Record<CallReason, PictureKey>> = {
  setback: 'thermometer',
  lights: 'light_bulb',
  reward: 'wrapped_gift',
};

export function HeldCallRow({ held, leaving }: { held: HeldCallView; leaving: boolean }): ReactNode {
  const t = useTranslations('home.held');
  const words = useTimeWords();
  // A refusal means that someone else answered first, and then this row is on its way out.
  const action = useAction(useToast());
  const answered = action.busy || leaving;
  return (
    <li className="claim" data-leaving={leaving} data-answered={answered} inert={answered}>
      <div>
        <div className="row">
          <Tile picture={REASON_PICTURES[held.reason] ?? 'electric_plug'} />
          <p className="grow">
            <span className="row-title held-question">{held.sentence}</span>
            <span className="hint">{t('asked', { ago: words.ago(held.at) })}</span>
          </p>
        </div>
        <CallAnswer call={held.call} action={action} />
      </div>
    </li>
  );
}
