import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Colour } from '../../../src/schema/settings.ts';
import type { Series } from './Columns.tsx';
import './columns.css';

interface Props {
  picture: ReactNode;
  name: string;
  href: string;
  /** The bar, in words. */
  value: string;
  /** Each a fraction of the whole width. Without a fill it has the row's colour. */
  bar: { share: number; fill?: Series['fill'] }[];
  colour?: Colour;
  details: (string | false | undefined)[];
}

export function BarRow({ picture, name, href, value, bar, colour, details }: Props): ReactNode {
  return (
    <li className="row bar-row" data-colour={colour}>
      {picture}
      <Link href={href} className="row-main" onClick={() => window.scrollTo(0, 0)}>
        <span className="bar-head">
          <span className="row-title clamp">{name}</span> <span>{value}</span>
        </span>
        <span className="bar">
          {bar.map(
            ({ share, fill }) =>
              share > 0 && <i key={fill ?? ''} data-fill={fill} style={{ width: `${share * 100}%` }} />,
          )}
        </span>
        <span className="meta">{details.map((detail) => detail && <span key={detail}>{detail} </span>)}</span>
      </Link>
    </li>
  );
}
