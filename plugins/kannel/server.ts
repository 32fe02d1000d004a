import { definePlugin } from '@reunion/plugin-sdk/server';
import { health } from './server/health.ts';
import { routes } from './server/routes.ts';
import { send } from './server/send.ts';
import { settings } from './server/settings.ts';

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const kannel = definePlugin({
  id: 'kannel',
  name: 'Kannel',
  description: {
    en: 'Sends sign-in codes and news by text message, through your own Kannel gateway.',
    fr: 'Envoie les codes de connexion et les nouvelles par SMS, via votre propre passerelle Kannel.',
    rw: 'Yohereza kode zo kwinjira n’amakuru kuri SMS, binyuze kuri Kannel yawe bwite.',
  },
  whenTurnedOff: {
    en: 'No more texts go through Kannel, and its delivery reports and replies are not taken. Without another gateway, nobody can sign in by phone. The settings are kept.',
    fr: 'Plus aucun SMS ne passe par Kannel, et ses accusés de réception et réponses ne sont plus reçus. Sans autre passerelle, personne ne peut se connecter par téléphone. Les réglages sont conservés.',
    rw: 'Nta SMS yongera kunyura kuri Kannel, kandi raporo n’ibisubizo byayo ntibyakirwa. Niba nta wundi muyoboro uhari, nta wushobora kwinjira akoresheje telefoni. Igenamiterere rigumaho.',
  },
  settings,
  routes,
  textGateway: { send, takesReplies: ({ replies }) => replies },
  health,
});
