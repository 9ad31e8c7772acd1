import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  label: string;
  hint?: string;
  onClick(): void;
}

export function MenuItem({ icon: Icon, label, hint, onClick }: Props): ReactNode {
  return (
    <button type="button" className="menu-item" onClick={onClick}>
      <Icon />
      <span className="grow">
        {label}
        {hint && <span className="hint">{hint}</span>}
      </span>
    </button>
  );
}
