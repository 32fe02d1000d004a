import type { NewsTexts } from './news-texts.ts';

export const fr: NewsTexts = {
  headlines: {
    'report-posted': 'Nouveau signalement : {{report}}',
    'report-needs-review': 'Signalement à vérifier : {{report}}',
    'report-flagged': 'Un problème a été signalé : {{report}}',
    'message-received': 'Un nouveau message est arrivé.',
    'message-held': 'Un message attend une vérification : {{report}}',
    'match-needs-review': 'Une correspondance entre personnes est à vérifier : {{report}}',
    'report-published': 'Notre équipe a publié votre signalement : {{report}}',
    'report-accepted':
      'Notre équipe a vérifié votre signalement, sans le rendre public : {{report}}',
    'report-hidden': 'Notre équipe a masqué votre signalement : {{report}}',
    'report-resolved': 'Votre signalement a été clos : {{report}}',
    'report-merged': 'Notre équipe a rattaché votre signalement à un autre : {{report}}',
    'report-expiring': 'Votre signalement expire dans une semaine : {{report}}',
    'report-expired': 'Votre signalement a expiré : {{report}}',
    'report-unmerged': 'Votre signalement est de nouveau distinct : {{report}}',
    'person-located':
      'La personne que vous cherchez a été localisée et demande à ne pas être contactée : {{report}}',
    'confirm-contact': 'Voulez-vous recevoir les nouvelles du signalement {{report}} ?',
    'match-suggested': 'Un objet trouvé est peut-être le vôtre : {{report}}',
    'match-confirmed':
      'Notre équipe a confirmé une correspondance pour votre signalement : {{report}}',
    'match-withdrawn':
      'La correspondance de votre signalement a été annulée, et la recherche continue : {{report}}',
    'tip-received': 'Quelqu’un a écrit au sujet de {{report}}',
    'reply-received': 'Il y a une réponse au sujet de {{report}}',
    'claim-received': 'Quelqu’un dit que cela lui appartient : {{report}}',
    'claim-approved': 'Votre demande a été acceptée : {{report}}',
    'claim-rejected': 'Votre demande n’a pas été acceptée : {{report}}',
    'claim-ended': 'Votre demande a pris fin, ne venez donc pas au retrait : {{report}}',
    'handover-due': 'Notre équipe a accepté une demande. Merci d’organiser la remise : {{report}}',
    'owner-found': 'Son propriétaire a été trouvé. Merci de l’apporter à notre équipe : {{report}}',
    'number-returned':
      'Son numéro n’a pas servi depuis longtemps. Vérifiez que c’est bien l’auteur du signalement : {{report}}',
    'match-ended': 'Le signalement associé à celui-ci a été clos : {{report}}',
    'call-due': 'Une personne n’a pas pu être prévenue. Merci de l’appeler : {{report}}',
    'report-deleted': 'Notre équipe a supprimé votre signalement : {{report}}',
    'report-reopened': 'Votre signalement est de nouveau ouvert : {{report}}',
    'match-closed':
      'Le signalement associé au vôtre a été clos. Le vôtre reste ouvert : {{report}}',
    'claim-reopened': 'Votre demande est de nouveau examinée : {{report}}',
    'claim-withdrawn':
      'La demande acceptée a été retirée, personne ne viendra donc au retrait : {{report}}',
    'search-matched': 'Un nouveau signalement correspond à votre recherche : {{report}}',
    'match-moved':
      'Votre correspondance est confirmée, mais les conditions de retrait ont changé : {{report}}',
    'claim-moved':
      'Votre demande est acceptée, mais les conditions de retrait ont changé : {{report}}',
    'match-sent': 'Notre équipe vous l’a envoyé par transporteur : {{report}}',
    'claim-sent': 'Notre équipe vous l’a envoyé par transporteur : {{report}}',
    'match-with-proxy': 'Quelqu’un l’a retiré pour vous : {{report}}',
    'claim-with-proxy': 'Quelqu’un l’a retiré pour vous : {{report}}',
    'case-urgent': 'Urgent, et personne ne l’a encore pris en charge : {{report}}',
    'case-assigned': 'Un dossier vous a été attribué : {{report}}',
    'public-alert': 'Alerte. Aidez-nous à retrouver {{report}}',
    'public-alert-ended': 'L’alerte est levée. Merci de votre aide : {{report}}',
    'person-deceased':
      'Décès de {{report}}. Annoncez-le à ses proches en personne ou par téléphone. Rien n’a été envoyé, et rien ne change pour eux avant que vous ne l’enregistriez.',
    'death-corrected':
      'Un décès leur a été annoncé par erreur. Prévenez-les immédiatement : {{report}}',
    'family-call-due': 'Il faut parler à une famille, en personne ou par téléphone : {{report}}',
    'partner-matched': 'Il y a une correspondance possible chez un partenaire : {{report}}',
    'referral-received': 'Un partenaire a transmis un dossier : {{report}}',
    'partner-confirmed': 'Un partenaire a confirmé votre transmission : {{report}}',
  },
  advice: {
    'public-alert': 'Si vous avez vu cette personne, dites-nous quand et où sur sa page.',
    'public-alert-ended': 'Merci de supprimer les copies que vous avez partagées.',
    'owner-found':
      'Ne le remettez qu’à notre équipe, qui le rendra contre le code du propriétaire.',
    'claim-ended': 'Tout code de retrait reçu n’est plus valable.',
    'report-expiring':
      'Si vous en avez encore besoin, prolongez-le. Sinon, vous n’avez rien à faire.',
    'report-expired':
      'Il n’est plus affiché ni rapproché. Si vous en avez encore besoin, vous pouvez le rouvrir.',
    'report-merged':
      'Les deux concernent le même dossier. Nous vous préviendrons quand l’autre sera résolu.',
    'person-located':
      'Un adulte a le droit de faire ce choix : nous ne pouvons donc pas vous dire où se trouve cette personne. Nous savons que c’est difficile à lire. Votre signalement est désormais clos.',
    'confirm-contact':
      'Quelqu’un a donné cette adresse comme contact d’un signalement. Si cela ne vous dit rien, ne faites rien : vous n’en recevrez aucune nouvelle.',
    'match-suggested':
      'C’est une suggestion automatique, que personne n’a encore vérifiée. S’il semble être à vous, réclamez-le ou contactez notre équipe.',
    'match-confirmed': 'Contactez notre équipe pour la suite, en indiquant la référence ci-dessus.',
    'tip-received': 'Personne n’a vérifié que cela est vrai.',
    'claim-received':
      'Comparez sa preuve avec ce que seul le propriétaire peut savoir. Connaître le numéro ne prouve rien.',
    'claim-approved': 'Voici votre code de retrait. Ne le montrez qu’au moment du retrait.',
    'claim-rejected': 'Si vous êtes sûr que cela vous appartient, contactez notre équipe.',
    'handover-due':
      'Ne le remettez que contre son code de retrait, à saisir sur la page de votre signalement.',
    'match-moved':
      'Indiquez la référence ci-dessus à notre équipe, et consultez-la avant de vous déplacer.',
    'claim-moved':
      'Voici votre code de retrait, qui n’a pas changé. Ne le montrez qu’au moment du retrait.',
    'match-sent': 'S’il n’arrive pas, prévenez notre équipe.',
    'claim-sent': 'S’il n’arrive pas, prévenez notre équipe.',
    'match-with-proxy': 'Si vous n’avez pas envoyé cette personne, prévenez aussitôt notre équipe.',
    'claim-with-proxy': 'Si vous n’avez pas envoyé cette personne, prévenez aussitôt notre équipe.',
  },
  pickUp: {
    name: 'Lieu de retrait : {{name}}',
    address: 'Adresse : {{address}}',
    hours: 'Horaires : {{hours}}',
    phone: 'Téléphone : {{phone}}',
    bring: 'Apportez une preuve de votre identité, et indiquez la référence ci-dessus.',
    moving:
      'L’objet est en cours de transfert. Ne vous déplacez pas encore : nous vous dirons où le retirer.',
    missing:
      'Nous ne trouvons pas l’objet pour le moment. Ne vous déplacez pas encore : nous vous préviendrons s’il est retrouvé.',
    carrier: 'Transporteur : {{carrier}}',
    tracking: 'Numéro de suivi : {{trackingNumber}}',
    proxy: 'Retiré par : {{receiverName}}',
  },
  open: 'Ouvrir',
  confirm: 'Oui, m’envoyer les nouvelles',
  renew: 'Prolonger mon signalement',
  reachStaff: 'Notre équipe : {{desk}}',
  neverPay:
    'Ne payez jamais pour une information, ni pour la promesse d’un retour. Si l’on vous demande de l’argent, prévenez notre équipe.',
  unsubscribe: 'Ne plus recevoir ce type de message',
  short: {
    'case-urgent': 'URGENT : le dossier {{report}} attend un responsable.',
    'public-alert': 'Personne disparue ({{report}}). Aidez-nous à chercher.',
    'public-alert-ended': 'Fin de l’alerte {{report}}. Merci.',
    'match-suggested': 'Un objet trouvé peut correspondre à votre signalement {{report}}.',
    'match-confirmed': 'Correspondance confirmée pour votre signalement {{report}}.',
    'match-withdrawn': 'Correspondance annulée pour {{report}}. La recherche continue.',
    'match-closed': 'Le signalement associé est clos. {{report}} reste ouvert.',
    'tip-received': 'Message non vérifié sur votre signalement {{report}}. Ne payez jamais.',
    'reply-received': 'Il y a une réponse au sujet de {{report}}.',
    'claim-received': 'Quelqu’un réclame ce que vous avez trouvé ({{report}}).',
    'claim-approved': 'Demande {{report}} acceptée. Code à montrer au retrait : {{code}}.',
    'claim-rejected': 'Votre demande {{report}} n’a pas été acceptée.',
    'claim-reopened': 'Votre demande {{report}} est de nouveau examinée.',
    'claim-ended': 'Votre demande {{report}} a pris fin. Ne venez pas au retrait.',
    'claim-withdrawn': 'Demande {{report}} retirée. Personne ne viendra au retrait.',
    'handover-due': 'Demande {{report}} acceptée. Remise contre son code seulement.',
    'owner-found': 'Propriétaire de {{report}} trouvé. Apportez l’objet à notre équipe.',
    'report-expiring': 'Votre signalement {{report}} expire dans 7 jours. Prolongez-le.',
    'report-expired': 'Votre signalement {{report}} a expiré. Vous pouvez le rouvrir.',
    'report-resolved': 'Votre signalement {{report}} a été clos.',
    'report-hidden': 'Notre équipe a masqué votre signalement {{report}}.',
    'report-deleted': 'Notre équipe a supprimé votre signalement {{report}}.',
    'report-reopened': 'Votre signalement {{report}} est de nouveau ouvert.',
    'match-moved': 'Correspondance pour {{report}} : le retrait a changé.',
    'claim-moved': 'Demande {{report}} : le retrait a changé. Code : {{code}}.',
    'match-sent': '{{report}} vous a été envoyé par transporteur.',
    'claim-sent': '{{report}} vous a été envoyé par transporteur.',
    'match-with-proxy': '{{report}} a été retiré pour vous.',
    'claim-with-proxy': '{{report}} a été retiré pour vous.',
    other: 'Contactez notre équipe au sujet de votre signalement {{report}}.',
    collectAt: 'Retrait : {{place}}.',
    moving: 'Transfert en cours. Ne venez pas encore.',
    missing: 'Objet introuvable pour le moment. Ne venez pas encore.',
    parcel: '{{carrier}}, numéro de suivi {{trackingNumber}}.',
    proxy: 'Retiré par {{receiverName}}.',
    desk: 'Tél. {{phone}}.',
    link: 'Voir ou stop : {{link}}',
    linkAndReply: '{{link}} Refus : répondre STOP',
    test: 'Ceci est un test. Les SMS arrivent sur ce téléphone.',
  },
};
