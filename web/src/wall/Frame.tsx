import { House, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { WallMember } from '../../../src/schema/wall.ts';
import { Face } from '../pictures/Face.tsx';
import { useFocusOnOpen } from './useFocusOnOpen.ts';

export function RoundButton({
  icon: Icon,
  label,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button type="button" className="wall-round" aria-label={label} {...rest}>
      <Icon />
    </button>
  );
}

interface Props {
  member: WallMember;
  tools?: ReactNode;
  onLeave(): void;
  children: ReactNode;
}

/** Says whose screen this is, and leads back to the family. */
export function Frame({ member, tools, onLeave, children }: Props): ReactNode {
  const t = useTranslations('wall');
  return (
    <main className="wall-screen wall-visit" data-colour={member.colour}>
      <header className="wall-head">
        <RoundButton icon={House} label={t('home')} onClick={onLeave} />
        <Face member={member} />
        <h1 ref={useFocusOnOpen()} tabIndex={-1} className="grow one-line">
          {member.name}
        </h1>
        {tools}
      </header>
      {children}
    </main>
  );
}
