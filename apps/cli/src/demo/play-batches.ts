import {
  dispose,
  findVisibleReports,
  makeBatchOnce,
  receive,
  send,
  takeStock,
  transaction,
} from '@reunion/core';
import type { ActAs } from './accounts.ts';
import type { DemoBatch, DemoReport, Step } from './demo-report.ts';
import type { Depot } from './depots.ts';

const NO_KEY = { idempotencyKey: undefined, body: {} };

/** A transfer has two steps, a disposal and a stocktake one. */
export function stepsOfBatch(
  actAs: ActAs,
  batch: DemoBatch,
  idOf: (report: DemoReport) => string,
): Step[] {
  const { daysAgo, by } = batch;
  const officeOf = (depot: Depot): string => actAs(depot).officeId ?? '';

  const make = (): Promise<string> =>
    transaction(actAs(by), (ctx) =>
      makeBatchOnce(ctx, `${batch.kind}s`, NO_KEY, async (made) => {
        if (batch.kind === 'stocktake') {
          const officeId = officeOf(by);
          const onShelves = { officeId, inStock: true, transferId: null, containerId: null };
          const held = await findVisibleReports(ctx, onShelves);
          const reportIds = held.map(({ id }) => id).filter((id) => id !== idOf(batch.notFound));
          return takeStock(ctx, made, { officeId, reportIds, shelf: '', seconds: 0 });
        }
        const reportIds = batch.things.map(idOf);
        return batch.kind === 'disposal'
          ? dispose(ctx, made, { ...batch, reportIds, earlyReason: '' })
          : send(ctx, made, { reportIds, toOfficeId: officeOf(batch.to), carrier: batch.carrier });
      }),
    );
  if (batch.kind !== 'transfer' || !batch.received) return [{ daysAgo, run: make }];

  const { things, to, received } = batch;
  const arrived = things.filter((thing) => thing !== received.missing);
  let transferId = '';
  return [
    { daysAgo, run: async () => (transferId = await make()) },
    {
      daysAgo: received.daysAgo,
      run: () =>
        transaction(actAs(to), (ctx) =>
          receive(ctx, transferId, { reportIds: arrived.map(idOf), shelf: received.shelf }),
        ),
    },
  ];
}
