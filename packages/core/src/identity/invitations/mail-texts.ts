import type { Language } from '@reunion/contracts';

const en = {
  subject: 'You are invited to {{portal}}',
  user: '{{inviter}} has invited you to use {{portal}}.',
  staff: '{{inviter}} has invited you to join the staff of {{portal}}.',
  admin: '{{inviter}} has invited you to be an admin of {{portal}}.',
  accept: 'Accept the invitation',
  keepSecret: 'The link works once, for {{days}} days. It is for you alone: do not pass it on.',
  unexpected: 'If you did not expect this, ignore this email. Nothing will change.',
};

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const fr: typeof en = {
  subject: 'Invitation à rejoindre {{portal}}',
  user: '{{inviter}} vous invite à utiliser {{portal}}.',
  staff: '{{inviter}} vous invite à rejoindre l’équipe de {{portal}}.',
  admin: '{{inviter}} vous invite à administrer {{portal}}.',
  accept: 'Accepter l’invitation',
  keepSecret:
    'Le lien sert une fois, pendant {{days}} jours. Il est personnel : ne le transmettez pas.',
  unexpected: 'Si vous ne l’attendiez pas, ignorez cet e-mail. Rien ne changera.',
};

const rw: typeof en = {
  subject: 'Watumiwe kuri {{portal}}',
  user: '{{inviter}} yagutumiye gukoresha {{portal}}.',
  staff: '{{inviter}} yagutumiye kuba umukozi wa {{portal}}.',
  admin: '{{inviter}} yagutumiye kuba umuyobozi wa {{portal}}.',
  accept: 'Emera ubutumire',
  keepSecret:
    'Iri huza rikora rimwe gusa, mu minsi {{days}}. Ni iryawe wenyine: ntugire uwo uriha.',
  unexpected: 'Niba utari ubyiteze, irengagize ubu butumwa. Nta kizahinduka.',
};

export const MAIL_TEXTS: Record<Language, typeof en> = { en, fr, rw };
