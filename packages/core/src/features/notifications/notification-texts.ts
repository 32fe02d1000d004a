import type { Language } from '@reunion/contracts';
import type { Notification } from './notification.entity.ts';

/** `{{report}}` is the report's title, or else its reference. */
type Texts = Record<Notification['kind'], string>;

const en: Texts = {
  'report-posted': 'New report: {{report}}',
  'report-needs-review': 'A found person awaits review: {{report}}',
  'message-received': 'A new message has come in.',
  'report-published': 'Staff have published your report: {{report}}',
  'report-hidden': 'Staff have hidden your report: {{report}}',
  'report-resolved': 'Staff have closed your report: {{report}}',
  'message-forwarded': 'You have a message about your report: {{report}}',
};

// French and Kinyarwanda are machine-translated. See docs/languages.md.
const fr: Texts = {
  'report-posted': 'Nouveau signalement : {{report}}',
  'report-needs-review': 'Personne trouvée, signalement à vérifier : {{report}}',
  'message-received': 'Un nouveau message est arrivé.',
  'report-published': 'Notre équipe a publié votre signalement : {{report}}',
  'report-hidden': 'Notre équipe a masqué votre signalement : {{report}}',
  'report-resolved': 'Notre équipe a clos votre signalement : {{report}}',
  'message-forwarded': 'Vous avez un message au sujet de votre signalement : {{report}}',
};

const rw: Texts = {
  'report-posted': 'Itangazo rishya: {{report}}',
  'report-needs-review': 'Itangazo ry’umuntu wabonetse ritegereje gusuzumwa: {{report}}',
  'message-received': 'Haje ubutumwa bushya.',
  'report-published': 'Abakozi batangaje itangazo ryawe: {{report}}',
  'report-hidden': 'Abakozi bahishe itangazo ryawe: {{report}}',
  'report-resolved': 'Abakozi basoje itangazo ryawe: {{report}}',
  'message-forwarded': 'Ufite ubutumwa bwerekeye itangazo ryawe: {{report}}',
};

export const NOTIFICATION_TEXTS: Record<Language, Texts> = { en, fr, rw };
