import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useParams } from 'wouter';
import { isWanted, type Wanted } from '../../../src/engines/chores/search.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { Empty, ErrorNote, Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { NameFilters } from './NameFilters.tsx';
import { byName } from './names.ts';
import './codes.css';

const THIS_DEVICE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A sheet of codes to print and cut up: of all chores, or of the one in the address. */
export function CodesScreen(): ReactNode {
  const t = useTranslations();
  const { api, board, settings } = useHousehold();
  const { chore: only } = useParams<{ chore?: string }>();
  const [wanted, setWanted] = useState<Wanted>({});
  const links = useQuery({ queryKey: [settings.id, 'chore_links'], queryFn: () => api('list_chore_links', {}) });
  const urls = new Map(links.data?.map(({ chore, url }) => [chore, new URL(url, window.location.href)]));
  const codes = board.chores
    .filter((chore) => (only ? chore.id === only : isWanted(chore, wanted)))
    .sort(byName)
    .flatMap((chore) => {
      const url = urls.get(chore.id);
      return url ? { chore, url } : [];
    });
  const address = codes[0]?.url;

  const print = address && (
    <Button tone="primary" icon={Printer} onClick={() => window.print()}>
      {t('organising.codes.print')}
    </Button>
  );
  return (
    <Page title={t('organising.codes.title')} back="/chores" aside={print}>
      <p className="soft">{t('organising.codes.text')}</p>
      {address && THIS_DEVICE.test(address.hostname) && (
        <ErrorNote text={t('organising.codes.local', { host: address.hostname })} />
      )}
      {!only && <NameFilters chores={board.chores} wanted={wanted} onChange={setWanted} />}
      {!links.data && <Unloaded query={links} />}
      {links.data && !address && <Empty emoji={PICTURES.magnifying_glass_tilted_left} title={t('chores.noMatch')} />}
      {only && address && (
        <CopyField
          compact
          label={t('organising.codes.address')}
          hint={t('organising.codes.addressHint')}
          value={address.href}
        />
      )}
      <ul className="codes">
        {codes.map(({ chore, url }) => (
          <li key={chore.id} className="card">
            <QrCode text={url.href} label={t('organising.codes.codeOf', { name: chore.name })} />
            <ChoreTile chore={chore} />
            <strong className="clamp">{chore.name}</strong>
            {chore.room && <span className="hint clamp">{chore.room}</span>}
          </li>
        ))}
      </ul>
    </Page>
  );
}
