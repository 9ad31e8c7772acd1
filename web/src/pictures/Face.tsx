import type { ReactNode } from 'react';
import type { MemberSettings } from '../../../src/schema/settings.ts';
import { Picture } from './Picture.tsx';

export type Looks = Pick<MemberSettings, 'name' | 'colour' | 'picture'>;

function initial(name: string): string {
  return (/[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0] ?? [...name][0] ?? '').toUpperCase();
}

export function Face({ member, size = 'medium' }: { member: Looks; size?: 'small' | 'medium' | 'large' }): ReactNode {
  return (
    <span className={`face face-${size}`} data-colour={member.colour} data-initial={!member.picture} aria-hidden>
      {member.picture ? <Picture emoji={member.picture} /> : initial(member.name)}
    </span>
  );
}

export function Faces({ members, most = 3 }: { members: (Looks & { id: string })[]; most?: number }): ReactNode {
  const shown = members.length > most ? members.slice(0, most - 1) : members;
  return (
    <span className="faces" aria-hidden>
      {shown.map((member) => (
        <Face key={member.id} member={member} size="small" />
      ))}
      {shown.length < members.length && <span className="face face-small">+{members.length - shown.length}</span>}
    </span>
  );
}
