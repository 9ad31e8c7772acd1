import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

/** A row that shows its current answer, and opens to change it. */
export function Fold({ label, answer, children }: { label: string; answer?: string; children: ReactNode }): ReactNode {
  return (
    // A field that the browser finds invalid cannot be pointed at while it is folded away.
    <details className="fold" onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute('open', '')}>
      <summary>
        <span className="fold-label">{label}</span>
        <span className="fold-answer">{answer}</span>
        <ChevronDown className="chevron" />
      </summary>
      <div className="fold-body stack">{children}</div>
    </details>
  );
}
