import { definePlugin } from '@reunion/plugin-sdk/server';
import { routes } from './server/routes.ts';
import { send } from './server/send.ts';
import { environment, settings } from './server/settings.ts';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const africasTalking = definePlugin({
  id: 'africas-talking',
  name: 'Africa’s Talking',
  description: {
    en: 'Sends sign-in codes and news by text message, through your Africa’s Talking account.',
    fr: 'Envoie les codes de connexion et les nouvelles par SMS, via votre compte Africa’s Talking.',
    rw: 'Yohereza kode zo kwinjira n’amakuru kuri SMS, binyuze kuri konti yawe ya Africa’s Talking.',
  },
  whenTurnedOff: {
    en: 'No more texts go through Africa’s Talking, and its delivery reports and replies are not taken. Without another gateway, nobody can sign in by phone. The settings are kept.',
    fr: 'Plus aucun SMS ne passe par Africa’s Talking, et ses accusés de réception et réponses ne sont plus reçus. Sans autre passerelle, personne ne peut se connecter par téléphone. Les réglages sont conservés.',
    rw: 'Nta SMS yongera kunyura kuri Africa’s Talking, kandi raporo n’ibisubizo byayo ntibyakirwa. Niba nta wundi muyoboro uhari, nta wushobora kwinjira akoresheje telefoni. Igenamiterere rigumaho.',
  },
  settings,
  environment,
  routes,
  textGateway: { send, takesReplies: ({ replies }) => replies },
});
