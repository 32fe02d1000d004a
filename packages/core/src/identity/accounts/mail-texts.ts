import type { Language } from '@reunion/contracts';

const en = {
  /** In the subject, after the five digits. */
  isYourCode: 'is your code for {{portal}}',
  toSignUp: 'Enter this code to finish signing up:',
  toAddAddress: 'Enter this code to add this address to your account:',
  toResetPassword: 'Enter this code to set your new password:',
  keepSecret: 'It works for {{minutes}} minutes. Never give it to anyone, not even our staff.',
  notYou: 'If you did not ask for this, ignore this email. Nothing will change.',
  knownSubject: 'You already have an account with {{portal}}',
  known: 'Someone asked to sign up with this address, but it already has an account.',
  signIn: 'Sign in',
  forgotPassword: 'Forgot your password?',
};

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const fr: typeof en = {
  isYourCode: 'est votre code pour {{portal}}',
  toSignUp: 'Saisissez ce code pour terminer votre inscription :',
  toAddAddress: 'Saisissez ce code pour ajouter cette adresse à votre compte :',
  toResetPassword: 'Saisissez ce code pour valider votre nouveau mot de passe :',
  keepSecret:
    'Il est valable {{minutes}} minutes. Ne le donnez à personne, pas même à notre équipe.',
  notYou: 'Si vous n’avez rien demandé, ignorez cet e-mail. Rien ne changera.',
  knownSubject: 'Vous avez déjà un compte sur {{portal}}',
  known: 'Quelqu’un a voulu s’inscrire avec cette adresse, mais elle a déjà un compte.',
  signIn: 'Se connecter',
  forgotPassword: 'Mot de passe oublié ?',
};

const rw: typeof en = {
  isYourCode: 'ni yo kode yawe kuri {{portal}}',
  toSignUp: 'Andika iyi kode kugira ngo urangize kwiyandikisha:',
  toAddAddress: 'Andika iyi kode kugira ngo wongere iyi imeyili kuri konti yawe:',
  toResetPassword: 'Andika iyi kode kugira ngo wemeze ijambobanga rishya:',
  keepSecret: 'Imara iminota {{minutes}}. Ntugire uwo uyiha, n’iyo yaba umukozi wacu.',
  notYou: 'Niba atari wowe wabisabye, irengagize ubu butumwa. Nta kizahinduka.',
  knownSubject: 'Usanzwe ufite konti kuri {{portal}}',
  known: 'Hari uwasabye kwiyandikisha akoresheje iyi imeyili, ariko isanzwe ifite konti.',
  signIn: 'Injira',
  forgotPassword: 'Wibagiwe ijambobanga?',
};

export const MAIL_TEXTS: Record<Language, typeof en> = { en, fr, rw };
