import { ChevronDown, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { EditorSheet } from '../editor/LazyEditor.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Saving } from '../rewards/Saving.tsx';
import { wallClock } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Empty } from '../ui/Notices.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useLingering } from '../ui/useLingering.ts';
import { Missed } from './Missed.tsx';
import { NeedsYou } from './NeedsYou.tsx';
import { MyProgress, ProgressLine } from './Progress.tsx';
import { TaskList, TaskRow } from './TaskRow.tsx';
import { comingTasks, isOpen, isPooled, type Task, todaysTasks } from './tasks.ts';
import { useNeeds } from './useNeeds.ts';
import './today.css';

const COMING_SHOWN = 4;
const LATE_SHOWN = 3;

function concerns({ share, doer }: Task, member: string): boolean {
  return share.member === member || doer === member;
}

export function TodayScreen(): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { board, settings, me, members, isApprover, usesPoints } = useHousehold();
  // Flatmates are all approvers, but nobody among them is there to chase the others.
  const oversees = isApprover && settings.approvals;

  const needs = useNeeds();
  const tasks = useMemo(() => todaysTasks(board, me.id), [board, me.id]);
  const late = useMemo(
    () => tasks.filter((task) => oversees && task.look === 'late' && !task.anyone && task.doer !== me.id),
    [tasks, oversees, me.id],
  );
  const tasksOf = (id: string): Task[] => tasks.filter((task) => concerns(task, id) && !task.anyone);
  const mine = tasksOf(me.id).filter((task) => !isPooled(task));
  const anyone = tasks.filter((task) => isPooled(task) && (oversees || task.chore.assignees.includes(me.id)));
  const coming = comingTasks(board, me.id).filter((task) => concerns(task, me.id));
  const listed = members
    .filter(({ id }) => oversees || id !== me.id)
    .sort((a, b) => Number(tasksOf(b.id).length > 0) - Number(tasksOf(a.id).length > 0));
  const calm = mine.length === 0 && !anyone.some(isOpen) && late.length === 0 && needs.count === 0;

  const jar = usesPoints(me.id) && me.saving_for !== null && <Saving linked member={me} />;

  const date = format.dateTime(wallClock(board.today), { weekday: 'long', day: 'numeric', month: 'short' });
  return (
    <Page title={t('tabs.today')} aside={<p className="soft">{date}</p>}>
      <div className="columns">
        <div>
          {!oversees && (usesPoints(me.id) || me.paused) && <MyProgress member={me} tasks={tasksOf(me.id)} />}
          {!oversees && jar}
          <NeedsYou needs={needs} />
          <Late tasks={late} />
          <Missed />
          {calm && <Calm next={coming.find(({ doer }) => doer === me.id)} />}
          {mine.length > 0 && (
            <Section title={t('today.mine')}>
              <TaskList tasks={mine} />
            </Section>
          )}
          {anyone.length > 0 && (
            <Section title={t('today.anyone')}>
              <TaskList tasks={anyone} />
            </Section>
          )}
        </div>
        <div>
          {oversees && jar}
          {listed.length > 0 && (
            <Section title={t(oversees ? 'today.everyone' : 'today.others')}>
              <ul className="card rows">
                {listed.map((member) => (
                  <ProgressLine key={member.id} member={member} tasks={tasksOf(member.id)} />
                ))}
              </ul>
            </Section>
          )}
          {coming.length > 0 && (
            <Section title={t('today.coming')}>
              <TaskList tasks={coming.slice(0, COMING_SHOWN)} />
            </Section>
          )}
        </div>
      </div>
    </Page>
  );
}

function Late({ tasks }: { tasks: Task[] }): ReactNode {
  const t = useTranslations('today');
  const shown = useLingering(tasks);
  const [unfolded, setUnfolded] = useState(false);
  if (shown.length === 0) return null;
  // A bad week must not push everything else off the screen.
  const folded = !unfolded && shown.length > LATE_SHOWN + 1;
  return (
    <Section title={t('late')}>
      <ul className="card rows">
        {shown.slice(0, folded ? LATE_SHOWN : undefined).map(({ item, leaving }) => (
          <TaskRow key={item.id} task={item} names="both" leaving={leaving} />
        ))}
        {folded && (
          <li>
            <MenuItem
              icon={ChevronDown}
              label={t('showAllLate', { count: tasks.length })}
              onClick={() => setUnfolded(true)}
            />
          </li>
        )}
      </ul>
    </Section>
  );
}

function Calm({ next }: { next: Task | undefined }): ReactNode {
  const t = useTranslations();
  const { board, me, isApprover } = useHousehold();
  const { show } = useSheets();
  const words = useTimeWords();

  if (board.chores.length === 0) {
    return (
      <Empty emoji={PICTURES.house_with_garden} title={t('chores.none')}>
        {isApprover && (
          <Button tone="primary" icon={Plus} onClick={() => show(<EditorSheet />)}>
            {t('chores.addFirst')}
          </Button>
        )}
      </Empty>
    );
  }
  const text = next?.share.due
    ? t('today.nextUp', { chore: next.chore.name, when: words.onDay(next.share.due) })
    : undefined;
  return (
    <Empty
      emoji={me.paused ? PICTURES.beach_with_umbrella : PICTURES.hot_beverage}
      title={t('today.nothing')}
      text={text}
    />
  );
}
