import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { LinkHealth } from '../../../../src/schema/home/home-assistant.ts';
import { Tile } from '../Tile.tsx';

export function LostHome({ health }: { health: LinkHealth }): ReactNode {
  const t = useTranslations('home.health');
  return (
    <li className="row">
      <Tile picture="electric_plug" />
      <Link href="/home" className="row-main">
        <span className="row-title clamp">{t('lost')}</span>
        <span className="hint clamp">{health.sentence}</span>
      </Link>
      <ChevronRight className="chevron" />
    </li>
  );
}
