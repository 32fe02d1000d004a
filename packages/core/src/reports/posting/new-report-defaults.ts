import { v7 as newId } from 'uuid';
import type { Report } from '../../model/report.entity.ts';
import { clock } from '../../platform/clock.ts';

/** What every report starts with, however it arrives. */
export function newReportDefaults() {
  const now = clock.now();
  return {
    id: newId(),
    createdAt: now,
    updatedAt: now,
    renewedAt: now,
    remindedAt: null,
    resolvedAt: null,
    outcome: null,
    listedUntil: null,
    deletedAt: null,
    deletedByStaff: false,
    closedByStaff: false,
    takenOver: false,
    mergedIntoId: null,
    beforeMerge: null,
    contactConfirmed: false,
    idempotencyKey: null,
    fingerprint: null,
    importId: null,
    importKey: null,
  } satisfies Partial<Report>;
}
