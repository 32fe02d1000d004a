import { definePlugin } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { placesFor } from './server/places.ts';

export const placesRwanda = definePlugin({
  id: 'places-rwanda',
  name: 'Places of Rwanda',
  description:
    'Offers Rwanda’s provinces, districts, sectors, cells and villages to portals that use those levels.',
  settings: z.object({}),
  places: placesFor,
});
