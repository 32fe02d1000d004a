// Imports only types, since the web app's first script holds it.
import type { CategoryDefinition } from './categories.ts';
import type { Page } from './endpoint.ts';
import type { Language } from './languages.ts';
import type { PublicAlertView } from './public-alerts.ts';
import type { ReportQuery } from './report-query.ts';
import type { ReportView } from './reports.ts';
import type { PortalView } from './tenants.ts';

export type HomeList = 'recent' | 'foundPeople';

export const HOME_LISTS: Record<
  HomeList,
  Pick<ReportQuery, 'subject' | 'direction' | 'status' | 'limit'>
> = {
  recent: { status: ['open'], limit: 8 },
  foundPeople: { subject: 'person', direction: 'found', status: ['open', 'resolved'], limit: 4 },
};

/** Above every page. The list of missing people has the rest. */
export const BANNER_ALERTS = { limit: 8 };

export type BannerAlerts = Page<PublicAlertView>;

/** What a page that the server renders shows, as a visitor gets it from the API. */
export interface PageContent {
  categories: CategoryDefinition[];
  report?: ReportView;
  lists?: Partial<Record<HomeList, Page<ReportView>>>;
}

export interface PageRequest {
  portal: PortalView;
  language: Language;
  path: string;
  alerts?: BannerAlerts;
}

export interface PlainSearch {
  /** It stands in a frame on the tenant's own website. */
  embedded: boolean;
  q: string;
  /** Neither is there before anything has been looked for. */
  results?: Page<ReportView>;
  refusal?: string;
  styleNonce: string;
}

/** What the web app's build gives the server. */
export interface PageRenderer {
  /** The content of `#root`, for the app to take over. */
  renderPage(request: PageRequest, content: PageContent): Promise<string>;
  /** A whole document, which needs no script. */
  renderPlainSearch(request: PageRequest, search: PlainSearch): Promise<string>;
}
