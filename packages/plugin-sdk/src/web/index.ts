export { ApiError, isProblem, NetworkError } from './api-error.ts';
export { awaitAnswer, hasResult } from './await-answer.ts';
export { api, type Client, createClient, urlOf } from './client.ts';
export {
  defineWebPlugin,
  type PageLoader,
  type PhotoReader,
  type SlotName,
  type SlotProps,
  type Slots,
  type Suggestions,
  type Translations,
  type WebPlugin,
} from './define-web-plugin.ts';
export { type Host, HostContext, type QuickReportProps, useHost } from './host.ts';
export { portalQuery, usePortal } from './portal.ts';
export { useTimeText } from './time-text.ts';
export { useViewer, type Viewer, viewerQuery } from './viewer.ts';
