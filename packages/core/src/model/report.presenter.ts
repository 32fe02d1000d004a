import {
  type Audience,
  audiencesOf,
  type Mention,
  type PhotoView,
  type PropertyDefinition,
  type PropertyValue,
  type ReportView,
  type Viewer,
} from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { TenantScope } from '../platform/context.ts';
import { API_PREFIX } from '../platform/http/serve-routes.ts';
import { expiryOf } from './expiry.ts';
import { guestKeyOf } from './guest-keys.ts';
import { noteDetails, noteTitle } from './hidden-details.ts';
import { actionsOf, actorOf } from './lifecycle.ts';
import {
  holdsHiddenIdentifier,
  maskIdentifiers,
  narrowestOf,
  type Texts,
} from './mask-identifiers.ts';
import { canSee } from './report-visibility.ts';
import type { ShownPhoto, ShownReport } from './report.entity.ts';
import {
  canAlter,
  canEditReport,
  canSeePhoto,
  isFoundPerson,
  isOutOfFindersHands,
  isReporter,
  isStaff,
  isUrgent,
  isWithheld,
  propertiesVisibleTo,
  publicPlaceDepth,
  seesOnlyBlur,
} from './report.policy.ts';
import { isClosedTo } from './restriction.ts';
import { dueOnOf } from './stock.ts';

function presentPhoto(scope: TenantScope, report: ShownReport, photo: ShownPhoto): PhotoView {
  const { id, width, height, staffOnly, ageTaken } = photo;
  const isGuest = scope.viewer.guestOf === report.id;
  const key = isGuest ? `key=${report.id}.${guestKeyOf(scope, report.id, 'photos')}` : '';
  const path = `${API_PREFIX}/photos/${id}`;
  const [url, sized] = key ? [`${path}?${key}`, `${path}?${key}&size=`] : [path, `${path}?size=`];
  const [mediumUrl, smallUrl] = [`${sized}medium`, `${sized}small`];
  const blurred = seesOnlyBlur(scope.viewer, report);
  return { id, url, mediumUrl, smallUrl, width, height, blurred, staffOnly, ageTaken };
}

export function audienceOf(viewer: Viewer, report: ShownReport): Audience {
  const readsAll = canEditReport(viewer, report) && !isOutOfFindersHands(viewer, report);
  return readsAll ? 'staff' : narrowestOf(audiencesOf(viewer.role));
}

function shownValues(
  viewer: Viewer,
  report: ShownReport,
  { properties }: Texts,
): (Pick<PropertyDefinition, 'key' | 'matching'> & { value: PropertyValue })[] {
  const { category } = report;
  const shown = canEditReport(viewer, report)
    ? category.properties.filter((property) => !isWithheld(viewer, report, property))
    : propertiesVisibleTo(viewer, category);
  return shown.flatMap(({ key, matching }) => {
    const value = properties[key];
    return value === undefined ? [] : [{ key, matching, value }];
  });
}

/** The only place where a report becomes JSON. Its texts are masked for `audience`. */
export function presentReport(
  scope: TenantScope,
  report: ShownReport,
  audience = audienceOf(scope.viewer, report),
): ReportView {
  noteDetails(scope, report);
  const { viewer, tenant } = scope;
  const { category, contact } = report;
  const texts = maskIdentifiers(report, audience);
  const { place, comment } = texts;
  const inFull = canEditReport(viewer, report);
  const shown = shownValues(viewer, report, texts);
  const email = contact?.showEmail && contact.email;
  const publicContact = email && !holdsHiddenIdentifier(report, audience, email) ? { email } : null;
  const forStaff = isStaff(viewer);
  const coarsePlace = !inFull && isFoundPerson(report);

  // Not spread: V8 builds such an object several times more slowly, and a list has many.
  const { id, reference, title } = mentionOf(scope, report, texts);
  return {
    id,
    reference,
    title,
    category: category.key,
    subject: category.subject,
    direction: report.direction,
    status: report.status,
    outcome: report.outcome,
    audience: report.audience,
    occurredOn: report.occurredOn,
    occurredTime: report.occurredTime,
    place: coarsePlace ? place.slice(0, publicPlaceDepth(tenant.settings)) : place,
    comment,
    properties: Object.fromEntries(shown.map(({ key, value }) => [key, value])),
    photos: [...report.photos]
      .filter((photo) => canSeePhoto(viewer, report, photo))
      .map((photo) => presentPhoto(scope, report, photo)),
    contact: inFull ? contact : publicContact,
    contactConfirmed: inFull && report.contactConfirmed,
    // For others it would tell of an age that may be hidden from them.
    urgent: inFull && isUrgent(report),
    restricted: forStaff && report.restrictedTo !== null,
    deathUntold: forStaff && report.deathUntold,
    condition: forStaff ? report.condition : null,
    facility: forStaff ? report.facility : null,
    consent: inFull ? report.consent : null,
    keptAt: forStaff ? report.keptAt : null,
    officeId: forStaff ? report.officeId : null,
    transferId: forStaff ? report.transferId : null,
    containerId: forStaff ? report.containerId : null,
    dueOn: forStaff ? dueOnOf(report) : null,
    mergedIntoId: report.mergedIntoId,
    mine: isReporter(viewer, report),
    canEdit: inFull,
    takenOver: inFull && !canAlter(viewer, report),
    canChangeStatus: inFull && actorOf(viewer, report) !== 'former-reporter',
    actions: actionsOf(viewer, report),
    hiddenReason: inFull ? report.hiddenReason : null,
    version: inFull ? report.version : null,
    expiresAt: (inFull && expiryOf(report)?.toISOString()) || null,
    createdAt: report.createdAt.toISOString(),
    updatedAt: report.updatedAt.toISOString(),
  };
}

export function presentIfVisible(scope: TenantScope, report: ShownReport): ReportView | null {
  return canSee(scope.viewer, report) ? presentReport(scope, report) : null;
}

/** Names a report in a record that is about it. */
export function mentionOf(
  scope: TenantScope,
  report: ShownReport,
  texts = maskIdentifiers(report, audienceOf(scope.viewer, report)),
): Mention {
  // Every query leaves such a report out. One that forgot to must fail, and not show it.
  if (isClosedTo(scope.viewer, report)) throw new Problem('not_found');
  noteTitle(scope, report);
  const { category } = report;
  const name = shownValues(scope.viewer, report, texts)
    .flatMap(({ matching, value }) => (matching === 'name' ? [value] : []))
    .join(' ');
  // In a category of the tenant's own, "Luggage" says more than "Found item" would.
  const kind =
    category.translations[scope.language ?? scope.tenant.settings.language] ?? category.name;
  const title = name || (category.key === category.subject ? '' : kind);
  return { id: report.id, reference: report.reference, title };
}

export function presentMention(scope: TenantScope, report: ShownReport | null): Mention | null {
  return report && canSee(scope.viewer, report) ? mentionOf(scope, report) : null;
}
