import { accounts } from './accounts.ts';
import { apiKeys } from './api-keys.ts';
import { categories } from './categories.ts';
import { conversations } from './conversations.ts';
import { desk } from './desk.ts';
import type { FeatureAccess } from './expectation.ts';
import { faceSearch } from './face-search.ts';
import { jobs } from './jobs.ts';
import { matches } from './matches.ts';
import { matching } from './matching.ts';
import { messages } from './messages.ts';
import { notifications } from './notifications.ts';
import { places } from './places.ts';
import { plugins } from './plugins.ts';
import { reports } from './reports.ts';
import { savedSearches } from './saved-searches.ts';
import { tenants } from './tenants.ts';
import * as brandingWiring from './wiring/branding.ts';
import * as categoriesWiring from './wiring/categories.ts';
import * as operatorWiring from './wiring/operator.ts';
import * as peopleWiring from './wiring/people.ts';
import * as pluginsWiring from './wiring/plugins.ts';
import * as policyWiring from './wiring/policy.ts';

/** What `access.test.ts` expects of each route on a tenant's host. */
export const FEATURES: FeatureAccess[] = [
  accounts,
  apiKeys,
  categories,
  conversations,
  desk,
  faceSearch,
  jobs,
  matches,
  matching,
  messages,
  notifications,
  places,
  plugins,
  reports,
  savedSearches,
  tenants,
  ...operatorWiring.features,
  ...brandingWiring.features,
  ...categoriesWiring.features,
  ...peopleWiring.features,
  ...policyWiring.features,
  ...pluginsWiring.features,
];
