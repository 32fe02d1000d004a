export { startBackgroundWork } from './background-work.ts';
export {
  admitToPortal,
  type PortalRoute,
  requireRole,
} from './features/accounts/admit-to-portal.ts';
export { hashPassword } from './features/accounts/passwords.ts';
export { addUser } from './features/accounts/users.ts';
export { restoreBackup } from './features/backup/restore-backup.ts';
export { writeBackup } from './features/backup/write-backup.ts';
export { BUILT_IN_CATEGORIES } from './features/categories/built-in-categories.ts';
export { sendClaim, sendTip } from './features/conversations/begin-conversation.ts';
export { reindex } from './features/embeddings/sync-index.ts';
export { flagReport } from './features/flags/flags.ts';
export { MOST_CANDIDATES, READ_PER_TERM } from './features/matching/key-table.ts';
export { fullProfileOf, type Profile } from './features/matching/profile.ts';
export { bestOf, rank } from './features/matching/rank.ts';
export { countedTerms, soughtTerms } from './features/matching/terms.ts';
export { receiveMessage } from './features/messages/messages.ts';
export { setAlert } from './features/notifications/muted-alerts.ts';
export { admitToPlatform } from './features/operator/admit-to-platform.ts';
export { createOperatorLink, linkForFirstOperator } from './features/operator/operator-links.ts';
export { presentPlatform } from './features/operator/operator.presenter.ts';
export { listOperators, removeOperator } from './features/operator/operators.ts';
export { isOutsider, withoutPrivateContent } from './features/policy/private-portal.ts';
export { todayOf } from './features/reports/check-report.ts';
export { createReport } from './features/reports/create-report.ts';
export { editReport } from './features/reports/edit-report.ts';
export { findVisibleReports } from './features/reports/find-reports.ts';
export { presentReport } from './features/reports/report.presenter.ts';
export { reindexTerms } from './features/search/reindex-terms.ts';
export { placeMarksOf } from './features/search/place-marks.ts';
export { termsOf } from './features/search/terms.ts';
export { createTenant } from './features/tenants/create-tenant.ts';
export { findTenants } from './features/tenants/find-tenants.ts';
export { findTenantByHost, resolveHost } from './features/tenants/resolve-host.ts';
export { presentPortal } from './features/tenants/tenant.presenter.ts';
export { resetTwoStepByEmail } from './features/two-step/turn-off.ts';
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
export { answerProblems } from './platform/http/problems.ts';
export { readJson } from './platform/http/read-json.ts';
export {
  deleteAbandonedUploads,
  type RequestContent,
  withForm,
} from './platform/http/read-multipart.ts';
export { type HttpContext, logRequests, type RequestState } from './platform/http/request-log.ts';
export { refuseCrossOriginWrites } from './platform/http/same-origin.ts';
export { serveRoutes } from './platform/http/serve-routes.ts';
export type { InferenceRequest } from './platform/jobs/job.ts';
export { createLogger, type Logger } from './platform/log/logger.ts';
export { escapeHtml } from './platform/mail/compose-mail.ts';
export { mailFolder } from './platform/mail/mailer.ts';
export { repeat } from './platform/repeat.ts';
export { StartupError } from './platform/startup-error.ts';
export { bareDomainRoutes, tenantHostRoutes } from './routes.ts';
