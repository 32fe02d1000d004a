import { definePlugin, type JobContext, type ReportChange } from '@reunion/plugin-sdk/server';
import { countReturn } from './server/count-return.ts';
import { routes } from './server/routes.ts';
import { settings } from './server/settings.ts';

function recount(ctx: JobContext, { reportId }: ReportChange): Promise<void> {
  return ctx.enqueue(countReturn, { reportId });
}

// French and Kinyarwanda are machine-translated.
export const thankYou = definePlugin({
  id: 'thank-you',
  name: { en: 'Thank you', fr: 'Merci', rw: 'Murakoze' },
  description: {
    en: 'Shows people how many things went back to their owners, with your thanks.',
    fr: 'Montre combien d’objets ont été rendus à leurs propriétaires, avec vos remerciements.',
    rw: 'Yereka abantu umubare w’ibintu byasubijwe ba nyirabyo, hamwe n’ishimwe ryawe.',
  },
  whenTurnedOff: {
    en: 'The card goes and counting stops. The count so far is kept.',
    fr: 'La carte disparaît et le comptage s’arrête. Le total actuel est conservé.',
    rw: 'Ikarita ivaho no kubara bigahagarara. Umubare ugezweho uragumaho.',
  },
  settings,
  routes,
  jobs: [countReturn],
  events: {
    'report.resolved': recount,
    // Each of these can undo a return, or bring one back.
    'report.updated': recount,
    'report.deleted': recount,
    'report.restored': recount,
  },
});
