import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberView } from '../../../src/schema/views.ts';
import { Face } from './Face.tsx';

interface Props {
  label: string;
  members: MemberView[];
  chosen: string[];
  /** Numbers the chosen, for when their order matters. */
  ordered?: boolean;
  onTap(id: string): void;
}

export function FacePicker({ label, members, chosen, ordered, onTap }: Props): ReactNode {
  return (
    <fieldset className="face-picker" aria-label={label}>
      {members.map((member) => {
        const place = chosen.indexOf(member.id) + 1;
        return (
          <button
            key={member.id}
            type="button"
            data-colour={member.colour}
            aria-pressed={place > 0}
            onClick={() => onTap(member.id)}
          >
            <Face member={member} />
            {place > 0 && (
              <span className="face-badge" aria-hidden>
                {ordered ? place : <Check />}
              </span>
            )}
            <span className="one-line">{member.name}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
