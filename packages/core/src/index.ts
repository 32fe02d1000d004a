export { allJobs, startBackgroundWork } from './background-work.ts';
export {
  admitToPortal,
  type PortalRoute,
  requireRole,
} from './features/accounts/admit-to-portal.ts';
export { hashPassword } from './features/accounts/passwords.ts';
export { addUser } from './features/accounts/users.ts';
export { reindex } from './features/embeddings/sync-index.ts';
export { todayOf } from './features/reports/check-report.ts';
export { createReport } from './features/reports/create-report.ts';
export { reindexTerms } from './features/search/reindex-terms.ts';
export { admitToPlatform } from './features/operator/admit-to-platform.ts';
export { createTenant } from './features/tenants/create-tenant.ts';
export { findTenants } from './features/tenants/find-tenants.ts';
export { resolveHost } from './features/tenants/resolve-host.ts';
export { presentPlatform } from './features/operator/operator.presenter.ts';
export { presentPortal } from './features/tenants/tenant.presenter.ts';
export { openPlatform } from './open-platform.ts';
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
export type { RequestScope } from './platform/http/client.ts';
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
export type { InferenceRequest, RunInference } from './platform/jobs/job.ts';
export { createLogger, type Logger } from './platform/log/logger.ts';
export { escapeHtml } from './platform/mail/compose-mail.ts';
export { mailFolder } from './platform/mail/mailer.ts';
export { repeat } from './platform/repeat.ts';
export { hasErrorCode } from './platform/error-code.ts';
export { StartupError } from './platform/startup-error.ts';
export { bareDomainRoutes, tenantHostRoutes } from './routes.ts';
export { pageLanguageOf } from './platform/http/language.ts';
export { findVisibleReports } from './features/reports/find-reports.ts';
export { presentReport } from './features/reports/report.presenter.ts';
export { receiveMessage } from './features/messages/messages.ts';
export { editReport } from './features/reports/edit-report.ts';
export { sendClaim, sendTip } from './features/conversations/begin-conversation.ts';
export { flagReport } from './features/flags/flags.ts';
export { setAlert } from './features/notifications/muted-alerts.ts';
export { BUILT_IN_CATEGORIES } from './features/categories/built-in-categories.ts';
export { MOST_CANDIDATES, READ_PER_TERM } from './features/matching/key-table.ts';
export { fullProfileOf, type Profile } from './features/matching/profile.ts';
export { bestOf, rank } from './features/matching/rank.ts';
export { countedTerms, soughtTerms } from './features/matching/terms.ts';
export * from './wiring/operator-exports.ts';
export * from './wiring/branding-exports.ts';
export * from './wiring/categories-exports.ts';
export * from './wiring/people-exports.ts';
export * from './wiring/policy-exports.ts';
export * from './wiring/plugins-exports.ts';
