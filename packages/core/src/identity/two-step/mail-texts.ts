import type { Language } from '@reunion/contracts';

const en = {
  subject: 'Your two-step verification at {{portal}} has changed',
  enabled: 'An authenticator app was set up for your account. Signing in now needs its code.',
  disabled: 'Two-step verification was turned off for your account.',
  reset: 'An admin turned off two-step verification for your account. You can set it up again.',
  unexpected:
    'If you did not do this or ask for it, reset your password and tell our staff at once.',
};

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const fr: typeof en = {
  subject: 'Votre validation en deux étapes sur {{portal}} a changé',
  enabled:
    'Une application d’authentification a été associée à votre compte. Son code est désormais demandé à la connexion.',
  disabled: 'La validation en deux étapes a été désactivée pour votre compte.',
  reset:
    'Un administrateur a désactivé la validation en deux étapes de votre compte. Vous pouvez la configurer de nouveau.',
  unexpected:
    'Si ce n’est ni votre fait ni à votre demande, réinitialisez votre mot de passe et prévenez aussitôt notre équipe.',
};

const rw: typeof en = {
  subject: 'Kwemeza kwawe mu ntambwe ebyiri kuri {{portal}} kwahindutse',
  enabled: 'Porogaramu yemeza yashyizwe kuri konti yawe. Ubu kwinjira bisaba kode yayo.',
  disabled: 'Kwemeza mu ntambwe ebyiri byakuwe kuri konti yawe.',
  reset:
    'Umuyobozi yakuye kwemeza mu ntambwe ebyiri kuri konti yawe. Ushobora kongera kubishyiraho.',
  unexpected:
    'Niba atari wowe wabikoze cyangwa wabisabye, hindura ijambobanga uhite ubimenyesha abakozi bacu.',
};

export const MAIL_TEXTS: Record<Language, typeof en> = { en, fr, rw };
