import faceSearch from '@reunion/face-search/web';
import type { WebPlugin } from '@reunion/plugin-sdk/web';
import thankYou from '@reunion/thank-you/web';
import webhooks from '@reunion/webhooks/web';

export const plugins: WebPlugin[] = [faceSearch, webhooks, thankYou];
