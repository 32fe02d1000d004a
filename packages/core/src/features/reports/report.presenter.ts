import type { PhotoView, ReportView } from '@reunion/contracts';
import type { TenantScope } from '../../platform/context.ts';
import { API_PREFIX } from '../../platform/http/serve-routes.ts';
import type { Photo, Report } from './report.entity.ts';
import {
  canChangeStatus,
  canEditReport,
  isFoundPerson,
  isReporter,
  propertiesVisibleTo,
  publicPlaceDepth,
  seesOnlyBlur,
} from './report.policy.ts';

function presentPhoto({ id, width, height }: Photo, blurred: boolean): PhotoView {
  const url = `${API_PREFIX}/photos/${id}`;
  const [mediumUrl, smallUrl] = [`${url}?size=medium`, `${url}?size=small`];
  return { id, url, mediumUrl, smallUrl, width, height, blurred };
}

/** The only place where a report becomes JSON. */
export function presentReport({ viewer, tenant }: TenantScope, report: Report): ReportView {
  const { category, contact, place } = report;
  const inFull = canEditReport(viewer, report);
  const shown = (inFull ? category.properties : propertiesVisibleTo(viewer, category)).flatMap(
    ({ key, matching }) => {
      const value = report.properties[key];
      return value === undefined ? [] : [{ key, matching, value }];
    },
  );
  const publicContact = contact?.showEmail && contact.email ? { email: contact.email } : null;
  const coarsePlace = !inFull && isFoundPerson(report);

  return {
    id: report.id,
    reference: report.reference,
    category: category.key,
    subject: category.subject,
    direction: report.direction,
    status: report.status,
    outcome: report.outcome,
    audience: report.audience,
    title: shown.flatMap(({ matching, value }) => (matching === 'name' ? [value] : [])).join(' '),
    occurredOn: report.occurredOn,
    place: coarsePlace ? place.slice(0, publicPlaceDepth(tenant.settings)) : place,
    comment: report.comment,
    properties: Object.fromEntries(shown.map(({ key, value }) => [key, value])),
    photos: report.photos.map((photo) => presentPhoto(photo, seesOnlyBlur(viewer, report))),
    contact: inFull ? contact : publicContact,
    mine: isReporter(viewer, report),
    canEdit: inFull,
    canChangeStatus: canChangeStatus(viewer, report),
    createdAt: report.createdAt.toISOString(),
    updatedAt: report.updatedAt.toISOString(),
  };
}

/** Names a report in a record that is about it, for a viewer who may edit that report. */
export function presentMention(
  scope: TenantScope,
  report: Report | null,
): Pick<ReportView, 'id' | 'reference' | 'title'> | null {
  if (!report || report.deletedAt || !canEditReport(scope.viewer, report)) return null;
  const { id, reference, title } = presentReport(scope, report);
  return { id, reference, title };
}
