import type { ThingView } from '@reunion/contracts';
import { classes } from '@reunion/ui';
import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useThingName } from './thing-name.ts';

const CELL = 'px-1.5 py-2 align-top sm:px-2 print:py-1';

interface Line {
  thing: ThingView;
}

export interface ThingColumn<Row> {
  heading: string;
  cell: (line: Row) => ReactNode;
}

interface ThingTableProps<Row> {
  /** Heads each printed page. */
  title: string;
  lines: Row[];
  tick?: (line: Row) => ReactNode;
  /** On a phone these go beneath the name. */
  columns: ThingColumn<Row>[];
  standsOut?: (line: Row) => boolean;
}

/** Each bag is followed by what is inside it. */
function groupsOf<Row extends Line>(lines: Row[]): Row[][] {
  const ids = new Set(lines.map(({ thing }) => thing.id));
  return lines
    .filter(({ thing }) => !thing.containerId || !ids.has(thing.containerId))
    .map((outer) => [outer, ...lines.filter(({ thing }) => thing.containerId === outer.thing.id)]);
}

export function ThingTable<Row extends Line>(props: ThingTableProps<Row>): ReactNode {
  const { title, lines, tick, columns, standsOut } = props;
  const { t } = useTranslation('stock');
  const nameOf = useThingName();

  const row = (line: Row, at: number): ReactNode => (
    <tr key={line.thing.id} className={classes(standsOut?.(line) && 'bg-danger-soft')}>
      {tick && <td className={`${CELL} w-8`}>{tick(line)}</td>}
      <th scope="row" className={`${CELL} w-px font-normal`}>
        <span className="flex items-center gap-1 whitespace-nowrap">
          {at > 0 && (
            <>
              <CornerDownRight className="size-4 shrink-0 text-edge" />
              <span className="sr-only">{t('table.inside')}</span>
            </>
          )}
          <Link
            to={`/reports/${line.thing.id}`}
            className="link tabular-nums print:font-semibold print:text-ink print:no-underline"
          >
            {line.thing.reference}
          </Link>
        </span>
      </th>
      <td className={`${CELL} wrap-anywhere`}>
        {nameOf(line.thing)}
        {columns.map(({ heading, cell }) => (
          <div key={heading} className="text-sm text-muted sm:hidden">
            {cell(line)}
          </div>
        ))}
      </td>
      {columns.map(({ heading, cell }) => (
        <td key={heading} className={`${CELL} w-1/5 max-sm:hidden`}>
          {cell(line)}
        </td>
      ))}
    </tr>
  );

  return (
    <table aria-label={title} className="w-full text-left">
      <thead className="text-sm text-muted print:text-[8.5pt]">
        <tr>
          {tick && (
            <th scope="col" className={CELL}>
              <span className="sr-only">{t('table.tick')}</span>
            </th>
          )}
          <th scope="col" className={CELL}>
            {t('table.reference')}
          </th>
          <th scope="col" className={CELL}>
            {t('table.thing')}
            <span className="hidden font-normal print:inline"> · {title}</span>
          </th>
          {columns.map(({ heading }) => (
            <th key={heading} scope="col" className={`${CELL} max-sm:hidden`}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {groupsOf(lines).map((group) => (
        <tbody key={group[0]?.thing.id} className="break-inside-avoid border-t border-line">
          {group.map(row)}
        </tbody>
      ))}
    </table>
  );
}
