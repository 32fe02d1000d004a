export { startBackgroundWork } from './background-work.ts';
export { admitToPortal, requireRole } from './identity/admission/admit-to-portal.ts';
export { type PortalRoute } from './platform/http/serve-routes.ts';
export { hashPassword } from './identity/accounts/passwords.ts';
export { addUser } from './model/users.ts';
export { appointAdmin } from './identity/accounts/appoint-admin.ts';
export { finishRestore } from './data/backup/finish-restore.ts';
export { restoreBackup } from './data/backup/restore-backup.ts';
export { writeBackup } from './data/backup/write-backup.ts';
export { BUILT_IN_CATEGORIES } from './reports/categories/built-in-categories.ts';
export { sendClaim, sendTip } from './casework/conversations/begin-conversation.ts';
export { reindex } from './plugin-host/embeddings/sync-index.ts';
export { configurePlugin } from './plugin-host/plugins/configure-plugin.ts';
export { findPluginStates } from './model/plugin-state.ts';
export { changeCase } from './casework/cases/change-case.ts';
export { setOnCall } from './casework/cases/on-call.ts';
export { askForPartnership } from './casework/partners/partnerships.ts';
export { setAreas } from './casework/public-alerts/alert-areas.ts';
export { raiseAlert } from './casework/public-alerts/public-alerts.ts';
export { sendSighting } from './casework/sightings/send-sighting.ts';
export { judgeSighting } from './casework/sightings/sightings.ts';
export { flagReport } from './casework/flags/flags.ts';
export { MOST_CANDIDATES, READ_PER_TERM } from './casework/matching/key-table.ts';
export { fullProfileOf, type Profile } from './casework/matching/profile.ts';
export { bestOf, rank } from './casework/matching/rank.ts';
export { countedTerms, soughtTerms } from './casework/matching/terms.ts';
export { receiveMessage } from './casework/messages/messages.ts';
export { MASK } from './model/mask-text.ts';
export { confirmPair } from './casework/matches/decide-match.ts';
export { decide } from './model/versions.ts';
export { decideClaim } from './casework/conversations/decide-claim.ts';
export { handOver } from './casework/handovers/hand-over.ts';
export { addOffice } from './casework/offices/manage-offices.ts';
export { setHomeOffice } from './identity/accounts/change-user.ts';
export { makeBatchOnce } from './casework/stock/batches.ts';
export { receive, send } from './casework/transfers/send-and-receive.ts';
export { takeStock } from './casework/stocktakes/take-stock.ts';
export { dispose } from './casework/disposals/dispose.ts';
export { matchReport } from './casework/matching/match-report.job.ts';
export { pickUpCodeOf } from './model/conversation-keys.ts';
export { switchCategory } from './portal/categories/switch-category.ts';
export { backdated, DAY, MINUTE } from './platform/clock.ts';
export { setAlert } from './notify/muted-alerts.ts';
export { admitToPlatform } from './portal/operator/admit-to-platform.ts';
export { createOperatorLink, linkForFirstOperator } from './portal/operator/operator-links.ts';
export { resetOperatorTwoStep } from './portal/operator/operator-two-step.ts';
export { presentPlatform } from './portal/operator/operator.presenter.ts';
export { listOperators, removeOperator } from './portal/operator/operators.ts';
export { isOutsider, withoutPrivateContent } from './model/private-portal.ts';
export { todayOf } from './platform/context.ts';
export { createReport } from './reports/posting/create-report.ts';
export { editReport } from './reports/posting/edit-report.ts';
export { findVisibleReports } from './model/find-reports.ts';
export { presentReport } from './model/report.presenter.ts';
export { reindexTerms } from './reports/search/reindex-terms.ts';
export { marksOfTerm, placeMarksOf } from './reports/search/place-marks.ts';
export { termsOf } from './reports/search/terms.ts';
export { createTenant } from './portal/tenants/create-tenant.ts';
export { findTenants } from './model/find-tenants.ts';
export { findTenantByHost, resolveHost } from './portal/tenants/resolve-host.ts';
export { presentPortal } from './portal/tenants/tenant.presenter.ts';
export { resetTwoStepByEmail } from './identity/two-step/turn-off.ts';
export { openPlatform } from './open-platform.ts';
export { openZip } from './platform/archives/read-zip.ts';
export { zipOf } from './platform/archives/write-zip.ts';
export { originOf, servesHttps } from './platform/config/addresses.ts';
export { type Config, type Environment, loadConfig } from './platform/config/config.ts';
export {
  type Platform,
  systemScope,
  type TenantScope,
  transaction,
  VISITOR,
} from './platform/context.ts';
export { refuseDataDirInUse } from './platform/db/connection.ts';
export { hasErrorCode } from './platform/error-code.ts';
export type { RequestScope } from './platform/http/client.ts';
export { pageLanguageOf } from './platform/http/language.ts';
export { parseInput } from './platform/http/parse-input.ts';
export { answerProblems, presentProblem } from './platform/http/problems.ts';
export { readJson } from './platform/http/read-body.ts';
export {
  deleteAbandonedUploads,
  type RequestContent,
  withForm,
} from './platform/http/read-multipart.ts';
export { type HttpContext, logRequests, type RequestState } from './platform/http/request-log.ts';
export { refuseCrossOriginWrites } from './platform/http/same-origin.ts';
export { serveRoutes } from './platform/http/serve-routes.ts';
export type { InferenceRequest } from './platform/jobs/job.ts';
export { describeError } from './platform/log/describe-error.ts';
export { receiveWakeUps } from './platform/jobs/wake-ups.ts';
export { createLogger, type Logger } from './platform/log/logger.ts';
export { escapeHtml } from './platform/mail/compose-mail.ts';
export { mailFolder } from './platform/mail/mailer.ts';
export { Outage } from './platform/outage.ts';
export { repeat } from './platform/repeat.ts';
export { StartupError } from './platform/startup-error.ts';
export { serveUnsubscribePage } from './notify/unsubscribe-page.ts';
export { bareDomainRoutes, tenantHostRoutes } from './routes.ts';
