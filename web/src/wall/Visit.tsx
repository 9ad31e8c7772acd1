import { ListChecks, UserCheck } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { WallMember, WallView } from '../../../src/schema/wall.ts';
import { Approvals } from './Approvals.tsx';
import { Frame, RoundButton } from './Frame.tsx';
import { Jobs } from './Jobs.tsx';
import { PinPad } from './PinPad.tsx';
import type { Taps } from './useTaps.ts';

interface Props {
  wall: WallView;
  member: WallMember;
  taps: Taps;
  offline: boolean;
  onLeave(): void;
}

export function needsPin({ approver, has_pin }: WallMember): boolean {
  return approver || has_pin;
}

/** All that lies behind one face. */
export function Visit(props: Props): ReactNode {
  const { wall, member, onLeave } = props;
  const t = useTranslations('wall');
  // Every visit asks, even if the server would still accept the last one's PIN.
  const [typed, setTyped] = useState(false);
  const toCheck = wall.waiting.length + wall.wishes.length;
  const [checking, setChecking] = useState(toCheck > 0 || member.jobs.length === 0);

  useEffect(() => {
    const leaveOnEscape = ({ key }: KeyboardEvent): unknown => key === 'Escape' && onLeave();
    window.addEventListener('keydown', leaveOnEscape);
    return () => window.removeEventListener('keydown', leaveOnEscape);
  }, [onLeave]);

  if (needsPin(member) && !(typed && wall.unlocked === member.id)) {
    return (
      <Frame member={member} onLeave={onLeave}>
        <PinPad member={member} onUnlocked={() => setTyped(true)} />
      </Frame>
    );
  }
  // Among adults, nobody checks anybody.
  const checks = toCheck > 0 || wall.members.some(({ approver }) => !approver);
  if (!member.approver || !checks) return <Jobs {...props} />;
  const other = (
    <RoundButton
      icon={checking ? ListChecks : UserCheck}
      label={t(checking ? 'myJobs' : 'check.title')}
      onClick={() => setChecking(!checking)}
    />
  );
  if (!checking) return <Jobs {...props} tools={other} />;
  return (
    <Frame key="checking" member={member} tools={other} onLeave={onLeave}>
      <Approvals wall={wall} />
    </Frame>
  );
}
