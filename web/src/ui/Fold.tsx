import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

/** A row that shows its current answer, and opens to change it. */
export function Fold({ label, answer, children }: { label: string; answer?: string; children: ReactNode }): ReactNode {
  return (
    <details className="fold">
      <summary>
        <span className="fold-label">{label}</span>
        <span className="fold-answer">{answer}</span>
        <ChevronDown className="chevron" />
      </summary>
      <div className="fold-body stack">{children}</div>
    </details>
  );
}
