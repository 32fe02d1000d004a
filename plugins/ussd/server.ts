import { definePlugin } from '@reunion/plugin-sdk/server';
import { routes } from './server/routes.ts';
import { settings } from './server/settings.ts';

// French and Kinyarwanda are machine-translated.
export const ussd = definePlugin({
  id: 'ussd',
  name: { en: 'USSD menu', fr: 'Menu USSD', rw: 'Menu ya USSD' },
  description: {
    en: 'Lets people look up, report and claim a document from any phone, by dialling a short code. It needs a USSD gateway.',
    fr: 'Permet de chercher, signaler et réclamer un document depuis tout téléphone, en composant un code court. Il faut une passerelle USSD.',
    rw: 'Ifasha abantu gushaka, gutangaza no gusaba icyangombwa kuri telefoni iyo ari yo yose, bakanze kode ngufi. Ikenera umuyoboro wa USSD.',
  },
  whenTurnedOff: {
    en: 'People who dial your code get an error from the network. Their reports and claims are kept.',
    fr: 'Ceux qui composent votre code reçoivent une erreur du réseau. Leurs signalements et réclamations sont conservés.',
    rw: 'Abakanda kode yawe babona ikosa rya rezo. Amatangazo n’ubusabe byabo bigumaho.',
  },
  settings,
  routes,
});
