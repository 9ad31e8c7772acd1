import { Check, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LONGEST_NOTE } from '../../../src/schema/sizes.ts';
import type { WallMember, WallView } from '../../../src/schema/wall.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Proof } from '../photos/Proof.tsx';
import { Face } from '../pictures/Face.tsx';
import { PICTURES } from '../pictures/set.ts';
import { useRewardPicture } from '../rewards/useRewardPicture.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { Empty, ErrorNote } from '../ui/Notices.tsx';
import { JobPicture } from './JobPicture.tsx';
import { rereadWall } from './useWall.ts';
import './approver.css';

type Waiting = WallView['waiting'][number];
type Wish = WallView['wishes'][number];
type Run = (work: () => Promise<unknown>) => void;

type About = Pick<Waiting, 'chore' | 'member' | 'claim'>;
type Send = (about: About) => Promise<unknown>;
type Answer = (claims: About[], send: Send) => void;

const approve: Send = (about) => api('wall_approve', about);

/** One that was answered elsewhere just now must not hold up the rest. */
async function forEach(claims: About[], send: Send): Promise<void> {
  const troubles: unknown[] = [];
  for (const { chore, member, claim } of claims)
    await send({ chore, member, claim }).catch((error: unknown) => troubles.push(error));
  if (troubles.length > 0) throw troubles[0];
}

export function Approvals({ wall }: { wall: WallView }): ReactNode {
  const t = useTranslations('wall.check');
  const action = useAction();
  const run: Run = (work) => void action.run(() => work().finally(rereadWall));
  const plain = wall.members.filter(({ approver }) => !approver);

  const words = useTranslations('common');
  const [answered, setAnswered] = useState<About[]>([]);

  const answer: Answer = (claims, send) =>
    run(() => {
      setAnswered([]);
      return forEach(claims, async (about) => {
        await send(about);
        setAnswered((before) => [about, ...before]);
      });
    });

  function undo(): Promise<void> {
    setAnswered([]);
    return forEach(answered, (about) => api('wall_take_back', about));
  }

  return (
    // The second half of a double tap would approve the row that has moved up.
    <div className="checking" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      <ErrorNote text={action.error} />
      <div className="checking-list">
        {wall.waiting.length + wall.wishes.length === 0 && <Empty emoji={PICTURES.hot_beverage} title={t('none')} />}
        <ul>
          {wall.waiting.map((waiting) => (
            <ClaimRow
              key={waiting.claim}
              waiting={waiting}
              by={wall.members.find(({ id }) => id === waiting.member)}
              answer={answer}
            />
          ))}
          {wall.wishes.map((wish) => (
            <WishRow key={wish.request} wish={wish} by={wall.members.find(({ id }) => id === wish.member)} run={run} />
          ))}
        </ul>
      </div>
      <footer>
        {plain.length > 0 && (
          <fieldset>
            <legend className="soft">{t('oneCard')}</legend>
            {plain.map((member) => (
              <button
                key={member.id}
                type="button"
                aria-label={member.name}
                aria-pressed={member.one_card}
                onClick={() => run(() => api('wall_set_cards', { member: member.id, one_card: !member.one_card }))}
              >
                <Face member={member} />
                {member.one_card && <Check className="wall-picture-mark" />}
              </button>
            ))}
          </fieldset>
        )}
        {answered.length > 0 && (
          <Button icon={Undo2} onClick={() => run(undo)}>
            {words('undo')}
          </Button>
        )}
        {wall.waiting.length > 1 && (
          <Button tone="done" icon={Check} onClick={() => answer(wall.waiting, approve)}>
            {t('approveAll')}
          </Button>
        )}
      </footer>
    </div>
  );
}

function ClaimRow({
  waiting,
  by,
  answer,
}: {
  waiting: Waiting;
  by: WallMember | undefined;
  answer: Answer;
}): ReactNode {
  const t = useTranslations('wall.check');
  const [note, setNote] = useState<string>();
  return (
    <li className="checking-row">
      {by && <Face member={by} />}
      <JobPicture job={waiting} />
      <span className="grow">
        <strong className="one-line">{waiting.name}</strong>
        <span className="soft one-line">{by?.name}</span>
      </span>
      {waiting.photo && <Proof photo={waiting.photo} name={waiting.name} />}
      <Button aria-expanded={note !== undefined} onClick={() => setNote(note === undefined ? '' : undefined)}>
        {t('notYet')}
      </Button>
      <Button tone="done" icon={Check} onClick={() => answer([waiting], approve)}>
        {t('approve')}
      </Button>
      {note !== undefined && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            answer([waiting], (about) => api('wall_disapprove', { ...about, note }));
          }}
        >
          <TextField label={t('note')} maxLength={LONGEST_NOTE} value={note} onChange={setNote} />
          <Button type="submit" tone="primary">
            {t('sendBack')}
          </Button>
        </form>
      )}
    </li>
  );
}

function WishRow({ wish, by, run }: { wish: Wish; by: WallMember | undefined; run: Run }): ReactNode {
  const t = useTranslations('wall.check');
  const pictureOf = useRewardPicture();
  const { member, reward, request, name } = wish;
  const answer = (granted: boolean): void => run(() => api('wall_answer_wish', { member, reward, request, granted }));
  return (
    <li className="checking-row">
      {by && <Face member={by} />}
      <JobPicture job={{ name, picture: pictureOf(wish) }} />
      <span className="grow">
        <strong className="one-line">{name}</strong>
        <span className="soft one-line">{by?.name}</span>
      </span>
      <Button onClick={() => answer(false)}>{t('notYet')}</Button>
      <Button tone="done" icon={Check} onClick={() => answer(true)}>
        {t('approve')}
      </Button>
    </li>
  );
}
