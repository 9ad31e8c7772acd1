import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  tone?: 'primary' | 'done' | 'quiet' | 'plain' | 'danger';
  icon?: LucideIcon;
}

export function Button({ tone = 'quiet', icon: Icon, children, ...rest }: Props): ReactNode {
  return (
    <button type="button" className={`button button-${tone}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}
