export { ApiError, isProblem, NetworkError } from './api-error.ts';
export { api, type Client, createClient } from './client.ts';
export {
  defineWebPlugin,
  type PageLoader,
  type SlotName,
  type Translations,
  type WebPlugin,
} from './define-web-plugin.ts';
export { portalQuery, usePortal } from './portal.ts';
export { useTimeText } from './time-text.ts';
export { useViewer, type Viewer, viewerQuery } from './viewer.ts';
