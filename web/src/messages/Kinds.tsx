import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MessageKind } from '../../../src/schema/settings.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import type { PartProps } from './Times.tsx';

/** A switch for each kind of message that this member can get. */
export function Kinds({ member, settings, set }: PartProps & { member: MemberView }): ReactNode {
  const t = useTranslations('messages');
  const {
    board: { chores },
    settings: { approvals, housekeeping },
    usesPoints,
  } = useHousehold();
  const approves = member.role !== 'member';
  const plays = usesPoints(member.id);
  const hearsOfHome = housekeeping.notify.includes(member.id);
  const answersHome = approves && (housekeeping.enabled || chores.some(({ call }) => call));
  const aboutPoints = {
    reward_request: approves && usesPoints(),
    reward_answered: plays,
    points_changed: plays,
    goal_won: plays || (approves && usesPoints()),
  };
  const applies: Record<MessageKind, boolean> = {
    reminder: true,
    due_window: true,
    overdue: true,
    missed: true,
    claim_waiting: approvals && approves,
    approved: approvals,
    disapproved: approvals,
    takeover: true,
    handed_back: true,
    lights_off: hearsOfHome,
    appliance_done: hearsOfHome,
    confirm_call: answersHome,
    call_failed: answersHome,
    needs_attention: approves,
    pause_request: approves,
    pause_answered: !approves,
    ...aboutPoints,
    // These have switches of their own.
    morning_summary: false,
    weekly_report: false,
  };
  const { muted } = settings;
  const kinds = (Object.keys(applies) as MessageKind[]).filter(
    (kind) => applies[kind] || (muted.includes(kind) && !(kind in aboutPoints)),
  );
  const off = kinds.filter((kind) => muted.includes(kind)).length;

  return (
    <>
      {approves && (
        <div className="padded">
          <Switch
            label={t('othersOverdue')}
            checked={settings.others_overdue}
            onChange={(others_overdue) => set({ others_overdue })}
          />
        </div>
      )}
      <Fold label={t('kindsTitle')} answer={t('kindsOff', { count: off })}>
        <p className="hint">{t('kindsHint')}</p>
        <div>
          {kinds.map((kind) => (
            <Switch
              key={kind}
              label={t(`kinds.${kind}`)}
              checked={!muted.includes(kind)}
              onChange={(on) => set({ muted: on ? muted.filter((other) => other !== kind) : [...muted, kind] })}
            />
          ))}
        </div>
      </Fold>
    </>
  );
}
