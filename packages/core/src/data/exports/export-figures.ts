import { categoryWording, type FiguresQuery, type Language } from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import { type FigureLine, readFigureLines } from '../../casework/figures/read-figures.ts';
import { audit } from '../../model/audit.ts';
import { findOfficeNames } from '../../model/office.entity.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { Batches, WrittenCell } from '../../platform/sheets/write-csv.ts';
import { REGISTER_TEXTS } from './register-texts.ts';

const FOR_OFFICES = new Set(['office', 'transferredIn', 'transferredOut']);

const toOneDecimal = (value: number | null, scale = 1): WrittenCell =>
  value === null ? '' : Math.round(value * scale * 10) / 10;

export async function exportFigures(
  scope: TenantScope,
  query: FiguresQuery,
  language: Language,
): Promise<Batches> {
  const months = await readFigureLines(scope, query);
  const officeNames = await transaction(scope, (ctx) => {
    audit(ctx, 'figures.exported', null, Object.keys(query));
    return findOfficeNames(ctx);
  });

  const texts = REGISTER_TEXTS[language];
  const wording = categoryWording(
    { ...scope.tenant.settings, language },
    BUILT_IN_LABELS[language],
  );
  const { office, category } = texts.columns;
  const columns = Object.entries({ month: texts.month, office, category, ...texts.figures }).filter(
    ([column]) => officeNames.size > 0 || !FOR_OFFICES.has(column),
  );
  function rowOf({ figures, ...line }: FigureLine): WrittenCell[] {
    const cells: Partial<Record<string, WrittenCell>> = {
      ...figures,
      month: line.month,
      office: officeNames.get(line.officeId) ?? texts.noOffice,
      category: wording.name(line.category),
      returnRate: toOneDecimal(figures.returnRate, 100),
      daysToReturn: toOneDecimal(figures.daysToReturn),
    };
    return columns.map(([column]) => cells[column] ?? '');
  }
  async function* sheet(): Batches {
    yield [columns.map(([, header]) => header)];
    for (const lines of months) yield lines.map(rowOf);
  }
  return sheet();
}
