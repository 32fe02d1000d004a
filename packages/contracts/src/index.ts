import type { accountContactEndpoints } from './account-contacts.ts';
import type { accountEndpoints } from './accounts.ts';
import type { apiKeyEndpoints } from './api-keys.ts';
import type { auditEndpoints } from './audit.ts';
import type { brandFileEndpoints } from './brand-files.ts';
import { callEndpoints } from './calls.ts';
import type { caseEndpoints } from './cases.ts';
import type { categoryEndpoints } from './categories.ts';
import type { conversationEndpoints } from './conversations.ts';
import type { custodyEndpoints } from './custody.ts';
import type { deskEndpoints } from './desk.ts';
import type { disposalEndpoints } from './disposals.ts';
import type { domainEndpoints } from './domains.ts';
import { dryRunEndpoints } from './dry-runs.ts';
import type { duplicateEndpoints, mergeEndpoints } from './duplicates.ts';
import type { exportEndpoints } from './exports.ts';
import type { figureEndpoints } from './figures.ts';
import type { flagEndpoints } from './flags.ts';
import type { guestReportEndpoints } from './guest-reports.ts';
import type { handoverEndpoints } from './handovers.ts';
import type { importEndpoints } from './imports.ts';
import type { messageEndpoints } from './inbox.ts';
import type { invitationEndpoints } from './invitations.ts';
import type { jobEndpoints } from './jobs.ts';
import type { matchEndpoints } from './matches.ts';
import type { notificationEndpoints } from './notifications.ts';
import type { officeEndpoints } from './offices.ts';
import type { offlineEndpoints } from './offline.ts';
import type { openApiEndpoints } from './openapi.ts';
import type { partnerMatchEndpoints, partnershipEndpoints } from './partners.ts';
import type { placeEndpoints } from './places.ts';
import type { pluginEndpoints } from './plugins.ts';
import type { publicAlertEndpoints } from './public-alerts.ts';
import type { reportEndpoints } from './report-endpoints.ts';
import type { retentionEndpoints, rightsEndpoints } from './retention.ts';
import type { savedSearchEndpoints } from './saved-searches.ts';
import type { setUpEndpoints } from './set-up.ts';
import type { sightingEndpoints } from './sightings.ts';
import type { signOnEndpoints } from './sign-on.ts';
import type { statisticsEndpoints } from './statistics.ts';
import type { stocktakeEndpoints } from './stocktakes.ts';
import type { portalEndpoints } from './tenants.ts';
import type { textEndpoints, textLinkEndpoints } from './texts.ts';
import type { timelineEndpoints } from './timeline.ts';
import type { transferEndpoints } from './transfers.ts';
import type { twoStepEndpoints } from './two-step.ts';

export * from './account-contacts.ts';
export * from './accounts.ts';
export * from './ages/age.ts';
export * from './ages/parse-age.ts';
export * from './ages/parse-birth-date.ts';
export * from './ages/spans.ts';
export * from './api-keys.ts';
export * from './audit.ts';
export * from './brand-files.ts';
export * from './branding-settings.ts';
export * from './calendar.ts';
export * from './calls.ts';
export * from './cases.ts';
export * from './categories.ts';
export * from './category-wording.ts';
export * from './conversations.ts';
export * from './countries.ts';
export * from './custody.ts';
export * from './desk.ts';
export * from './disposals.ts';
export * from './domains.ts';
export * from './dry-runs.ts';
export * from './duplicates.ts';
export * from './endpoint.ts';
export * from './exports.ts';
export * from './fields.ts';
export * from './figures.ts';
export * from './flags.ts';
export * from './guest-reports.ts';
export * from './handovers.ts';
export * from './imports.ts';
export * from './inbox.ts';
export * from './invitations.ts';
export * from './jobs.ts';
export * from './languages.ts';
export * from './limits.ts';
export * from './matches.ts';
export * from './messages.ts';
export * from './notifications.ts';
export * from './offices.ts';
export * from './offline.ts';
export * from './pick-ups.ts';
export * from './openapi.ts';
export * from './operator-accounts.ts';
export * from './operator.ts';
export * from './outcomes.ts';
export * from './partners.ts';
export * from './person-rules.ts';
export * from './phone.ts';
export * from './photo-format.ts';
export * from './place-filter.ts';
export * from './place-settings.ts';
export * from './places.ts';
export * from './plugins.ts';
export * from './policy-settings.ts';
export * from './policy.ts';
export * from './portal-requests.ts';
export * from './private-details.ts';
export * from './property-traits.ts';
export * from './property-values.ts';
export * from './public-alerts.ts';
export * from './report-query.ts';
export * from './report-rules.ts';
export * from './report-endpoints.ts';
export * from './report-input.ts';
export * from './reports.ts';
export * from './retention.ts';
export * from './roles.ts';
export * from './saved-searches.ts';
export * from './set-up.ts';
export * from './sightings.ts';
export * from './sign-in-settings.ts';
export * from './sign-on.ts';
export * from './stacked-marks.ts';
export * from './statistics.ts';
export * from './stocktakes.ts';
export * from './subdomains.ts';
export * from './tenants.ts';
export * from './texts.ts';
export * from './theme.ts';
export * from './timeline.ts';
export * from './transfers.ts';
export * from './two-step.ts';
export * from './versions.ts';

/** Every call of the core API on a tenant's host. */
export type ApiEndpoints = typeof accountEndpoints &
  typeof accountContactEndpoints &
  typeof guestReportEndpoints &
  typeof textEndpoints &
  typeof textLinkEndpoints &
  typeof apiKeyEndpoints &
  typeof categoryEndpoints &
  typeof reportEndpoints &
  typeof portalEndpoints &
  typeof pluginEndpoints &
  typeof jobEndpoints &
  typeof messageEndpoints &
  typeof notificationEndpoints &
  typeof openApiEndpoints &
  typeof placeEndpoints &
  typeof statisticsEndpoints &
  typeof savedSearchEndpoints &
  typeof matchEndpoints &
  typeof duplicateEndpoints &
  typeof mergeEndpoints &
  typeof conversationEndpoints &
  typeof flagEndpoints &
  typeof deskEndpoints &
  typeof callEndpoints &
  typeof caseEndpoints &
  typeof publicAlertEndpoints &
  typeof sightingEndpoints &
  typeof partnershipEndpoints &
  typeof partnerMatchEndpoints &
  typeof dryRunEndpoints &
  typeof handoverEndpoints &
  typeof officeEndpoints &
  typeof custodyEndpoints &
  typeof transferEndpoints &
  typeof stocktakeEndpoints &
  typeof disposalEndpoints &
  typeof figureEndpoints &
  typeof timelineEndpoints &
  typeof brandFileEndpoints &
  typeof offlineEndpoints &
  typeof domainEndpoints &
  typeof setUpEndpoints &
  typeof invitationEndpoints &
  typeof signOnEndpoints &
  typeof twoStepEndpoints &
  typeof importEndpoints &
  typeof exportEndpoints &
  typeof retentionEndpoints &
  typeof rightsEndpoints &
  typeof auditEndpoints;
