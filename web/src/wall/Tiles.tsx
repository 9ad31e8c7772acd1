import { ArrowRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import type { WallJob } from '../../../src/schema/wall.ts';
import { choosePhoto, type Shot, shrink } from '../photos/camera.ts';
import { Asleep } from './Asleep.tsx';
import { Cheer } from './Cheer.tsx';
import { RoundButton } from './Frame.tsx';
import { JobPicture } from './JobPicture.tsx';
import { JobTile } from './JobTile.tsx';
import { endsRoutine, idOf, isOpen } from './routine.ts';
import { Steps } from './Steps.tsx';
import { speak } from './speech.ts';
import { type RoutineProps, useRoutine } from './useRoutine.ts';

const TILES_A_PAGE = 6;

export function Tiles(props: RoutineProps): ReactNode {
  const { wall, member, taps } = props;
  const t = useTranslations('wall');
  const tPhotos = useTranslations('photos');
  const locale = useLocale();
  const [jobs, finish] = useRoutine(props);
  const size = member.one_card ? 1 : TILES_A_PAGE;
  const [wanted, setWanted] = useState(() => Math.floor(Math.max(jobs.findIndex(isOpen), 0) / size));
  const [cheering, setCheering] = useState<'not_yet' | 'now' | 'over'>('not_yet');
  const [opened, setOpened] = useState<string>();

  const pages = Math.ceil(jobs.length / size);
  const onPage = (number: number): WallJob[] => jobs.slice(number * size, (number + 1) * size);
  const after = (number: number): number[] =>
    Array.from({ length: pages - 1 }, (_, step) => (number + step + 1) % pages);
  const page = Math.min(wanted, Math.max(pages - 1, 0));
  const shown = onPage(page);
  const next = after(page).find((number) => onPage(number).some(isOpen));
  const isFinished = !shown.some(isOpen);
  // A page stays for as long as a tap on it can be undone.
  const lingers = shown.some((job) => taps.isRecent(member.id, job));
  if (isFinished && !lingers && next !== undefined) setWanted(next);

  function wordsOf({ name, sent_back }: WallJob): string {
    const by = wall.members.find(({ id }) => id === sent_back?.by)?.name ?? '';
    if (!sent_back) return name;
    return sent_back.note ? t('saysNote', { job: name, by, note: sent_back.note }) : t('saysAgain', { job: name, by });
  }

  const notes = shown
    .filter((job) => isOpen(job) && job.sent_back)
    .map(wordsOf)
    .join(' ');
  const announce = useEffectEvent((text: string) => wall.night || speak(text, locale, false));
  useEffect(() => {
    if (notes) announce(notes);
  }, [notes]);

  function tap(job: WallJob, shot?: Shot): void {
    setOpened(undefined);
    finish(job, shot);
    if (member.approver || cheering !== 'not_yet' || !endsRoutine(job, jobs)) return;
    setCheering('now');
    if (!wall.night) speak(t('wellDone', { name: member.name }), locale, false);
  }

  function photograph(job: WallJob): void {
    choosePhoto('camera', async (file) => {
      const shot = await shrink(file);
      if (shot) tap(job, shot);
      else speak(tPhotos('unreadable'), locale, wall.night);
    });
  }

  const end = (job: WallJob): void => (job.photo_proof === 'required' ? photograph(job) : tap(job));
  const stepped = jobs.find((job) => idOf(job) === opened && isOpen(job) && job.steps.length > 0);
  if (stepped) {
    return (
      <Steps
        job={stepped}
        member={member.id}
        taps={taps}
        night={wall.night}
        size={size}
        onFinish={() => end(stepped)}
        onBack={() => setOpened(undefined)}
      />
    );
  }
  if (isFinished && !lingers && next === undefined) return <Asleep member={member} jobs={jobs} />;
  return (
    <div className="routine">
      <ul className="job-tiles" data-count={shown.length}>
        {shown.map((job) => (
          <JobTile
            key={idOf(job)}
            wall={wall}
            job={job}
            tap={taps.of(member.id, job)}
            onFinish={() => (job.steps.length > 0 ? setOpened(idOf(job)) : end(job))}
            onCamera={() => photograph(job)}
            onUndo={() => taps.undo(member.id, job)}
            onSpeak={() => speak(wordsOf(job), locale, wall.night)}
          />
        ))}
      </ul>
      {pages > 1 && (
        <div className="routine-steps">
          <ol aria-hidden>
            {jobs.map((job) => (
              <li key={idOf(job)} data-shown={shown.includes(job)}>
                <JobPicture job={job} state={job.state} />
              </li>
            ))}
          </ol>
          <RoundButton
            icon={ArrowRight}
            label={t('next')}
            data-ready={isFinished && next !== undefined}
            aria-disabled={next === undefined}
            onClick={() => setWanted(next ?? page)}
          />
        </div>
      )}
      {cheering === 'now' && <Cheer onEnd={() => setCheering('over')} />}
    </div>
  );
}
