import type { CustodyEntryView } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import type { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { CustodyEntry } from '../../reports/custody/custody-entry.entity.ts';
import { Disposal, Stocktake, Transfer } from './batch.entities.ts';
import { nameOf } from './batches.ts';

export async function readCustody(
  { em }: TenantContext,
  report: Report,
): Promise<CustodyEntryView[]> {
  const entries = await em.find(
    CustodyEntry,
    { reportId: report.id },
    { orderBy: { position: 'asc' } },
  );
  const batchIds = entries.flatMap(({ batchId }) => batchId ?? []);
  const actors = await em.find(
    User,
    entries.flatMap(({ actorId }) => actorId ?? []),
  );
  const transfers = await em.find(Transfer, batchIds);
  const kinds = [
    ['transfer', transfers],
    ['disposal', await em.find(Disposal, batchIds)],
    ['stocktake', await em.find(Stocktake, batchIds)],
  ] as const;
  const batches = kinds.flatMap(([kind, all]) =>
    all.map(({ id, number }) => ({ kind, id, number })),
  );

  return entries.map(({ id, step, officeId, fromOfficeId, shelf, batchId, day, ...entry }) => {
    const transfer = transfers.find((one) => one.id === batchId);
    return {
      id,
      step,
      officeId,
      fromOfficeId,
      shelf,
      batch: batches.find((one) => one.id === batchId) ?? null,
      toOfficeId: transfer?.toOfficeId ?? null,
      carrier: transfer?.carrier ?? '',
      actor: nameOf(actors.find((one) => one.id === entry.actorId) ?? null),
      day,
      createdAt: entry.createdAt.toISOString(),
    };
  });
}
