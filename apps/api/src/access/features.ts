import { accounts } from './accounts.ts';
import { apiKeys } from './api-keys.ts';
import { audit } from './audit.ts';
import { branding } from './branding.ts';
import { cases } from './cases.ts';
import { categories } from './categories.ts';
import { conversations } from './conversations.ts';
import { desk } from './desk.ts';
import { documentScan } from './document-scan.ts';
import type { FeatureAccess } from './expectation.ts';
import { faceSearch } from './face-search.ts';
import { gateways } from './gateways.ts';
import { imports } from './imports.ts';
import { invitations } from './invitations.ts';
import { itemSearch } from './item-search.ts';
import { jobs } from './jobs.ts';
import { matches } from './matches.ts';
import { matching } from './matching.ts';
import { messages } from './messages.ts';
import { notifications } from './notifications.ts';
import { offices } from './offices.ts';
import { partners } from './partners.ts';
import { phones } from './phones.ts';
import { places } from './places.ts';
import { plugins } from './plugins.ts';
import { posters } from './posters.ts';
import { reports } from './reports.ts';
import { retention } from './retention.ts';
import { savedSearches } from './saved-searches.ts';
import { signOn } from './sign-on.ts';
import { tenants } from './tenants.ts';
import { thankYou } from './thank-you.ts';
import { twoStep } from './two-step.ts';
import { ussd } from './ussd.ts';
import { webhooks } from './webhooks.ts';

/** What `access.test.ts` expects of each route on a tenant's host. */
export const FEATURES: FeatureAccess[] = [
  accounts,
  apiKeys,
  cases,
  categories,
  conversations,
  desk,
  documentScan,
  faceSearch,
  itemSearch,
  posters,
  imports,
  retention,
  jobs,
  matches,
  matching,
  messages,
  notifications,
  offices,
  places,
  plugins,
  reports,
  savedSearches,
  tenants,
  branding,
  invitations,
  signOn,
  twoStep,
  gateways,
  ussd,
  partners,
  phones,
  thankYou,
  webhooks,
  audit,
];
