import {
  type CategoryWording,
  categoryWording,
  fillMessage,
  type Language,
  type RegisterQuery,
  todayIn,
} from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import { findOfficeNames } from '../../model/office.entity.ts';
import type { ShownReport } from '../../model/report.entity.ts';
import { mentionOf } from '../../model/report.presenter.ts';
import { dueOnOf } from '../../model/stock.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { Batches, WrittenCell } from '../../platform/sheets/write-csv.ts';
import { withCategories } from '../../reports/search/read-reports.ts';
import { auditExport } from './export-reports.ts';
import { registerFilters, type RegisterLine, registerPages } from './read-register.ts';
import { REGISTER_TEXTS, type RegisterTexts } from './register-texts.ts';

type Row = Record<keyof RegisterTexts['columns'], WrittenCell | null | undefined>;

interface Writer {
  scope: TenantScope;
  texts: RegisterTexts;
  wording: CategoryWording;
  officeNames: Map<string | null, string>;
}

const OFFICE_COLUMNS = new Set(['receivedAt', 'office']);

const dateCell = (date: string | null | undefined): WrittenCell => (date ? { date } : '');

/** A document's title is only the name on it. */
function describe({ scope, wording }: Writer, report: ShownReport): string {
  const type = report.category.properties.find(({ key }) => key === 'documentType');
  const kind = type && wording.value(type, report.properties[type.key]);
  return [kind, mentionOf(scope, report).title].filter(Boolean).join(', ');
}

function stateOf({ arrival, exit, transfer }: RegisterLine): keyof RegisterTexts['states'] {
  if (!arrival) return 'never-held';
  if (exit) return exit.step;
  if (transfer) return transfer.isReceived ? 'missing' : 'in-transit';
  return 'in-stock';
}

function noteOf({ scope, texts: { notes }, officeNames }: Writer, line: RegisterLine): string {
  const { arrival, transfer, original, report } = line;
  const { timeZone } = scope.tenant.settings;
  return [
    !arrival && !original && notes.neverHeld,
    arrival?.isFromFile && notes.imported,
    transfer &&
      fillMessage(notes.sent, {
        office: officeNames.get(transfer.toOfficeId) ?? '',
        number: transfer.number,
      }),
    original && fillMessage(notes.duplicate, { reference: original }),
    report.deletedAt && fillMessage(notes.deleted, { day: todayIn(timeZone, report.deletedAt) }),
  ]
    .filter(Boolean)
    .join(' ');
}

function rowOf(writer: Writer, line: RegisterLine): Row {
  const { texts, wording, officeNames } = writer;
  const { report, arrival, exit, handover, disposal } = line;
  const [came, went] = [arrival, exit].map((step) => (step?.isFromFile ? null : step));
  const way = handover?.method ?? disposal?.destination;
  return {
    reference: report.reference,
    category: wording.name(report.category),
    title: describe(writer, report),
    foundOn: dateCell(report.occurredOn),
    receivedOn: dateCell(came?.day),
    receivedBy: came?.clerk,
    receivedAt: arrival && officeNames.get(arrival.officeId),
    office: officeNames.get(report.officeId),
    shelf: report.keptAt,
    inside: line.container,
    dueOn: dateCell(dueOnOf(report)),
    state: texts.states[stateOf(line)],
    closedOn: dateCell(went?.day),
    closedBy: went?.clerk,
    way: way && texts.ways[way],
    receiver: handover?.receiverName ?? disposal?.recipient,
    onBehalfOf: handover?.onBehalfOf,
    carrier: handover?.carrier,
    trackingNumber: handover?.trackingNumber,
    disposal: disposal?.number,
    report: texts.reports[report.deletedAt ? 'deleted' : report.status],
    note: noteOf(writer, line),
  };
}

async function* sheetOf(writer: Writer, pages: AsyncIterable<RegisterLine[]>): Batches {
  const columns = Object.entries(writer.texts.columns).filter(
    ([column]) => writer.officeNames.size > 0 || !OFFICE_COLUMNS.has(column),
  );
  yield [columns.map(([, header]) => header)];
  for await (const lines of pages) {
    yield lines.map((line) => {
      const row: Partial<Record<string, Row['note']>> = rowOf(writer, line);
      return columns.map(([column]) => row[column] ?? '');
    });
  }
}

export async function exportRegister(
  reader: TenantScope,
  query: RegisterQuery,
  language: Language,
): Promise<Batches> {
  // The export has an entry of its own in the audit log, in place of one for each read.
  const scope = await withCategories({ ...reader, reads: undefined });
  const filters = await registerFilters(scope, query);
  await auditExport(reader, 'register.exported', query, registerPages(scope, filters));

  const writer = {
    scope,
    texts: REGISTER_TEXTS[language],
    wording: categoryWording({ ...scope.tenant.settings, language }, BUILT_IN_LABELS[language]),
    officeNames: await transaction(scope, findOfficeNames),
  };
  return sheetOf(writer, registerPages(scope, filters));
}
