import africasTalking from '@reunion/africas-talking/web';
import documentScan from '@reunion/document-scan/web';
import faceSearch from '@reunion/face-search/web';
import itemSearch from '@reunion/item-search/web';
import kannel from '@reunion/kannel/web';
import pfif from '@reunion/pfif/web';
import type { WebPlugin } from '@reunion/plugin-sdk/web';
import posters from '@reunion/posters/web';
import thankYou from '@reunion/thank-you/web';
import ussd from '@reunion/ussd/web';
import webhooks from '@reunion/webhooks/web';

export const plugins: WebPlugin[] = [
  faceSearch,
  documentScan,
  itemSearch,
  posters,
  pfif,
  webhooks,
  kannel,
  africasTalking,
  ussd,
  thankYou,
];
