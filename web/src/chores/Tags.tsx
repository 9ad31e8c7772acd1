import { DoorOpen, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChoreView } from '../../../src/schema/views.ts';

/** A chore's room and labels, for a line of facts. */
export function Tags({ chore: { room, labels } }: { chore: ChoreView }): ReactNode {
  return (
    <>
      {room && (
        <span>
          <DoorOpen />
          {room}
        </span>
      )}
      {labels.map((label) => (
        <span key={label}>
          <Tag />
          {label}
        </span>
      ))}
    </>
  );
}
