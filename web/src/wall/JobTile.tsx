import { Camera, Check, Clock, CloudOff, RotateCw, Undo2, Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { WallJob, WallView } from '../../../src/schema/wall.ts';
import { useChorePicture } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { RoundButton } from './Frame.tsx';
import { checkerOf, isOpen } from './routine.ts';
import { CAN_SPEAK } from './speech.ts';
import type { Tap } from './useTaps.ts';

interface Props {
  wall: WallView;
  job: WallJob;
  tap: Tap | undefined;
  onFinish(): void;
  onCamera(): void;
  onUndo(): void;
  onSpeak(): void;
}

export function JobTile({ wall, job, tap, onFinish, onCamera, onUndo, onSpeak }: Props): ReactNode {
  const t = useTranslations('wall');
  const tExtras = useTranslations('wallExtras');
  const { name, state } = job;
  const open = isOpen(job);
  const sender = open ? wall.members.find(({ id }) => id === job.sent_back?.by) : undefined;
  const rival = wall.members.find(({ id }) => id === job.done_by);
  const face = state === 'waiting' ? checkerOf(wall) : rival;
  const note = rival ? undefined : (tap?.trouble ?? (sender && job.sent_back?.note));
  const label = rival ? t('doneBy', { name, by: rival.name }) : t(`states.${sender ? 'again' : state}`, { name });

  return (
    <li className="job" data-state={rival ? 'other' : state}>
      <button
        type="button"
        className="job-tap"
        aria-label={label}
        aria-disabled={!open}
        onClick={open ? onFinish : undefined}
      >
        <span className="job-art">
          <Picture emoji={useChorePicture(job)} />
          {!open && (
            <span className="job-mark">
              {face && <Face member={face} />}
              <span className="job-sign">
                {state === 'waiting' ? <Picture emoji={PICTURES.hourglass_not_done} /> : <Check />}
              </span>
            </span>
          )}
        </span>
        <span className={note ? 'job-name one-line' : 'job-name clamp'}>{name}</span>
        {open && job.steps.length > 0 && (
          <span className="job-pips">
            {job.steps.map(({ id, ticked }) => (
              <span key={id} data-ticked={ticked} />
            ))}
          </span>
        )}
      </button>
      {note && (
        <p className="job-note clamp" role="status">
          {note}
        </p>
      )}
      <span className="job-corner">
        {sender && (
          <>
            <Face member={sender} />
            <RotateCw className="job-again" />
          </>
        )}
        {state === 'late' && !sender && <Clock className="job-late" />}
        {tap?.phase === 'queued' && <CloudOff role="img" aria-hidden={false} aria-label={t('queued')} />}
      </span>
      {tap?.undoable && !open ? (
        <RoundButton icon={Undo2} label={t('undo', { name })} data-undo onClick={onUndo} />
      ) : (
        CAN_SPEAK && <RoundButton icon={Volume2} label={t('say', { name })} onClick={onSpeak} />
      )}
      {open && job.photo_proof !== 'off' && (
        <RoundButton
          icon={Camera}
          label={tExtras('finishWithPhoto', { name })}
          data-camera={job.photo_proof}
          onClick={onCamera}
        />
      )}
    </li>
  );
}
