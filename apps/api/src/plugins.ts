import { africasTalking } from '@reunion/africas-talking/server';
import { documentScan } from '@reunion/document-scan/server';
import { faceSearch } from '@reunion/face-search/server';
import { itemSearch } from '@reunion/item-search/server';
import { kannel } from '@reunion/kannel/server';
import { pfif } from '@reunion/pfif/server';
import { placesRwanda } from '@reunion/places-rwanda/server';
import type { Plugin } from '@reunion/plugin-sdk/server';
import { posters } from '@reunion/posters/server';
import { thankYou } from '@reunion/thank-you/server';
import { ussd } from '@reunion/ussd/server';
import { webhooks } from '@reunion/webhooks/server';

export const plugins: Plugin[] = [
  faceSearch,
  documentScan,
  itemSearch,
  posters,
  pfif,
  placesRwanda,
  webhooks,
  kannel,
  africasTalking,
  ussd,
  thankYou,
];
