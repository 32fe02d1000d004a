import type { Language } from '@reunion/contracts';

const en = {
  checkAddress: 'Check the spelling of the address, or ask the organisation that gave it to you.',
  comeBack: 'Its reports are kept. Please try again later, or contact the organisation directly.',
  emergency: 'If someone is missing or in danger, call the police now.',
  requestSubject: 'Confirm your new Reunion portal',
  request: 'Open this link to choose your password and create your portal:',
  requestLifetime: 'It works once, for {{hours}} hours.',
};

// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
const fr: typeof en = {
  checkAddress: 'Vérifiez l’adresse, ou demandez à l’organisation qui vous l’a donnée.',
  comeBack:
    'Ses signalements sont conservés. Réessayez plus tard, ou contactez directement l’organisation.',
  emergency: 'Si une personne a disparu ou est en danger, appelez la police maintenant.',
  requestSubject: 'Confirmez votre nouveau portail Reunion',
  request: 'Ouvrez ce lien pour choisir votre mot de passe et créer votre portail :',
  requestLifetime: 'Il fonctionne une seule fois, pendant {{hours}} heures.',
};

const rw: typeof en = {
  checkAddress: 'Reba niba aderesi yanditse neza, cyangwa ubaze ikigo cyayiguhaye.',
  comeBack: 'Amatangazo yarwo arabitswe. Ongera ugerageze nyuma, cyangwa uvugane n’ikigo ubwacyo.',
  emergency: 'Niba hari uwabuze cyangwa uri mu kaga, hamagara polisi ubu.',
  requestSubject: 'Emeza urubuga rwawe rushya rwa Reunion',
  request: 'Fungura iri huza uhitemo ijambobanga kandi ufungure urubuga rwawe:',
  requestLifetime: 'Rikora rimwe gusa, mu masaha {{hours}}.',
};

/** What the platform says in its own name, outside the web app. */
export const PLATFORM_TEXTS: Record<Language, typeof en> = { en, fr, rw };
