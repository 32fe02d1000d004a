import { faceSearch } from '@reunion/face-search/server';
import { placesRwanda } from '@reunion/places-rwanda/server';
import type { Plugin } from '@reunion/plugin-sdk/server';
import { thankYou } from '@reunion/thank-you/server';
import { webhooks } from '@reunion/webhooks/server';

export const plugins: Plugin[] = [faceSearch, placesRwanda, webhooks, thankYou];
