import type { Figures } from '@reunion/contracts';
import { classes, Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Sideways } from './sideways.tsx';
import { type Measure, useFigureText } from './use-figure-text.ts';

/** In the order of the sum that a line makes. */
const COLUMNS: { measure: Measure; sign?: string }[] = [
  { measure: 'opening' },
  { measure: 'received', sign: '+' },
  { measure: 'transferredIn', sign: '+' },
  { measure: 'reinstated', sign: '+' },
  { measure: 'returned', sign: '−' },
  { measure: 'disposed', sign: '−' },
  { measure: 'transferredOut', sign: '−' },
  { measure: 'removed', sign: '−' },
  { measure: 'closing', sign: '=' },
  { measure: 'returnRate' },
  { measure: 'daysToReturn' },
];

interface FiguresTableProps {
  by: 'month' | 'office' | 'category';
  lines: (Figures & { name: string })[];
  total: Figures;
}

const NAME_CELL =
  'sticky left-0 max-w-40 px-3 py-1.5 text-left wrap-break-word max-lg:shadow-[inset_-1px_0_var(--color-line)]';

export function FiguresTable({ by, lines, total }: FiguresTableProps): ReactNode {
  const { t } = useTranslation('figures');
  const textOf = useFigureText();
  const title = t(`by.${by}`);
  const columns = COLUMNS.filter(
    ({ measure }) =>
      measure === 'closing' ||
      // A mean of no days is a figure, where a count of none is not.
      lines.some((line) => (measure === 'daysToReturn' ? line[measure] !== null : line[measure])),
  );
  const cellsOf = (figures: Figures): ReactNode =>
    columns.map(({ measure }) => (
      <td
        key={measure}
        className={classes(
          'px-3 py-1.5 whitespace-nowrap',
          measure === 'closing' && 'border-x border-line font-semibold',
          !figures[measure] && 'text-muted',
        )}
      >
        {textOf(figures, measure)}
      </td>
    ));

  return (
    <Section title={title}>
      <Sideways>
        <table aria-label={title} className="w-full text-right text-sm tabular-nums">
          <thead className="bg-sand align-bottom">
            <tr>
              <th scope="col" className={classes(NAME_CELL, 'bg-sand font-semibold')}>
                {t(by)}
              </th>
              {columns.map(({ measure, sign }) => (
                <th key={measure} scope="col" className="px-3 py-1.5 font-semibold">
                  {sign && `${sign}\u00A0`}
                  {t(`measures.${measure}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y divide-line">
            {lines.map((line, at) => (
              <tr key={at}>
                <th scope="row" className={classes(NAME_CELL, 'min-w-26 bg-white font-normal')}>
                  {line.name}
                </th>
                {cellsOf(line)}
              </tr>
            ))}
          </tbody>
          {lines.length > 1 && (
            <tfoot className="border-t border-line bg-sand font-semibold">
              <tr>
                <th scope="row" className={classes(NAME_CELL, 'bg-sand font-semibold')}>
                  {t('total')}
                </th>
                {cellsOf(total)}
              </tr>
            </tfoot>
          )}
        </table>
      </Sideways>
    </Section>
  );
}
