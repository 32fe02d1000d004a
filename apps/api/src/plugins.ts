import { faceSearch } from '@reunion/face-search/server';
import { placesRwanda } from '@reunion/places-rwanda/server';
import type { Plugin } from '@reunion/plugin-sdk/server';

export const plugins: Plugin[] = [faceSearch, placesRwanda];
