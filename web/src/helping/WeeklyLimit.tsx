import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField } from '../ui/Field.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { useToast } from '../ui/Toast.tsx';

/** The limit beside how often it got in the way, so that the household can judge it. */
export function WeeklyLimit({ refused }: { refused: number }): ReactNode {
  const t = useTranslations();
  const { api, settings, isApprover } = useHousehold();
  const toast = useToast();
  const action = useAction();
  const [typed, setTyped] = useState<number>();
  const limit = typed ?? settings.takeovers_per_week;

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    await action.run(() => api('configure', { takeovers_per_week: limit }).then(() => toast(t('toasts.saved'))));
    setTyped(undefined);
  }

  return (
    <Section title={t('helping.limit')}>
      <form className="card padded stack" onSubmit={save}>
        <div>
          <p className="row-title">{t('helping.refused', { count: refused })}</p>
          <p className="hint">{t('helping.limitText', { count: settings.takeovers_per_week })}</p>
        </div>
        {isApprover && (
          <div className="pair">
            <NumberField label={t('helping.perWeek')} step={1} max={1000} value={limit} onChange={setTyped} />
            <Button type="submit" disabled={limit === settings.takeovers_per_week} aria-busy={action.busy}>
              {t('common.save')}
            </Button>
          </div>
        )}
        <ErrorNote text={action.error} />
      </form>
    </Section>
  );
}
