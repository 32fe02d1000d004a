import { definePlugin } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { placesFor } from './server/places.ts';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const placesRwanda = definePlugin({
  id: 'places-rwanda',
  name: { en: 'Places of Rwanda', fr: 'Lieux du Rwanda', rw: 'Ahantu ho mu Rwanda' },
  description: {
    en: 'Offers Rwanda’s provinces, districts, sectors, cells and villages to portals that use those levels.',
    fr: 'Propose les provinces, districts, secteurs, cellules et villages du Rwanda aux portails qui utilisent ces niveaux.',
    rw: 'Itanga intara, uturere, imirenge, utugari n’imidugudu by’u Rwanda ku mbuga zikoresha izo nzego.',
  },
  whenTurnedOff: {
    en: 'Forms and filters stop offering these places. Nothing is deleted: reports keep their place.',
    fr: 'Les formulaires et les filtres ne proposent plus ces lieux. Rien n’est supprimé : les signalements gardent leur lieu.',
    rw: 'Amafishi n’akayunguruzo ntibizongera kwerekana aha hantu. Nta gisibwa: amatangazo agumana ahantu hayo.',
  },
  settings: z.object({}),
  places: placesFor,
});
