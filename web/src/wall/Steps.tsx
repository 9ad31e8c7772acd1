import { ArrowLeft, ArrowRight, Camera, Check, Volume2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocale, useMessages, useTranslations } from 'use-intl';
import type { WallJob } from '../../../src/schema/wall.ts';
import { useErrorText } from '../api/useAction.ts';
import { Picture } from '../pictures/Picture.tsx';
import { illustrateStep } from '../pictures/suggest.ts';
import { ErrorNote } from '../ui/Notices.tsx';
import { RoundButton } from './Frame.tsx';
import { JobPicture } from './JobPicture.tsx';
import { CAN_SPEAK, speak } from './speech.ts';
import { useFocusOnOpen } from './useFocusOnOpen.ts';
import type { Taps } from './useTaps.ts';
import './steps.css';

const DOUBLE_TAP_MS = 600;

type Step = WallJob['steps'][number] & ReturnType<typeof illustrateStep>;

interface Props {
  job: WallJob;
  member: string;
  taps: Taps;
  night: boolean;
  /** How many tiles fit a page. */
  size: number;
  onFinish(): void;
  onBack(): void;
}

/** A job's checklist, as tiles like the jobs' own. */
export function Steps({ job, member, taps, night, size, onFinish, onBack }: Props): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const errorText = useErrorText();
  const [wanted, setWanted] = useState<Record<string, boolean | undefined>>({});
  const [trouble, setTrouble] = useState<string>();
  const { pictureWords } = useMessages();
  const steps = job.steps.map((step) => ({
    ...step,
    ...illustrateStep(step.text, pictureWords),
    ticked: wanted[step.id] ?? taps.stepOf(job, step.id) ?? step.ticked,
  }));
  const next = steps.find(({ ticked }) => !ticked);
  const [page, setPage] = useState(next ? Math.floor(steps.indexOf(next) / size) : 0);
  const pages = Math.ceil(steps.length / size);
  const first = (page % pages) * size;
  const shown = steps.slice(first, first + size);

  const announce = useEffectEvent((text: string) => night || speak(text, locale, false));
  const words = next?.words ?? t('wallExtras.allSteps');
  useEffect(() => void announce(words), [words]);

  function tick({ id, ticked }: Step): void {
    // A double tap ticks once.
    if (wanted[id] !== undefined) return;
    setWanted({ ...wanted, [id]: !ticked });
    setTrouble(undefined);
    void taps
      .tickStep(member, job, id, !ticked)
      .catch((error) => setTrouble(errorText(error)))
      .then(() => window.setTimeout(() => setWanted((others) => ({ ...others, [id]: undefined })), DOUBLE_TAP_MS));
  }

  const needsPhoto = job.photo_proof === 'required';
  return (
    <div className="routine">
      <ul className="job-tiles" data-count={shown.length}>
        {shown.map((step, index) => (
          <StepTile
            key={step.id}
            step={step}
            number={first + index + 1}
            onTick={() => tick(step)}
            onSpeak={() => speak(step.words, locale, night)}
          />
        ))}
      </ul>
      <ErrorNote text={trouble} />
      <div className="routine-steps steps-bar">
        <RoundButton icon={ArrowLeft} label={t('wallExtras.back')} onClick={onBack} />
        <JobPicture job={job} />
        <h2 ref={useFocusOnOpen()} tabIndex={-1} className="grow one-line">
          {job.name}
        </h2>
        {pages > 1 && (
          <RoundButton
            icon={ArrowRight}
            label={t('wall.next')}
            data-ready={next !== undefined && !shown.some(({ ticked }) => !ticked)}
            onClick={() => setPage(page + 1)}
          />
        )}
        <RoundButton
          icon={needsPhoto ? Camera : Check}
          label={t(needsPhoto ? 'wallExtras.finishWithPhoto' : 'wallExtras.finish', { name: job.name })}
          data-finish
          data-ready={!next}
          onClick={onFinish}
        />
      </div>
    </div>
  );
}

function StepTile(props: { step: Step; number: number; onTick(): void; onSpeak(): void }): ReactNode {
  const { step, number, onTick, onSpeak } = props;
  const t = useTranslations('wall');
  const { picture, words } = step;
  return (
    <li className="job" data-state={step.ticked ? 'done' : 'todo'}>
      <button type="button" className="job-tap" aria-pressed={step.ticked} onClick={onTick}>
        <span className="job-art">
          {picture ? (
            <Picture emoji={picture} />
          ) : (
            <span className="picture step-number" aria-hidden>
              {number}
            </span>
          )}
          {step.ticked && (
            <span className="job-mark">
              <span className="job-sign">
                <Check />
              </span>
            </span>
          )}
        </span>
        <span className="job-name clamp">{words}</span>
      </button>
      {CAN_SPEAK && <RoundButton icon={Volume2} label={t('say', { name: words })} onClick={onSpeak} />}
    </li>
  );
}
