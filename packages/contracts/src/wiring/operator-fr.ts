export const problems = {
  portal_suspended: 'Ce portail est fermé pour le moment.',
  portal_sign_up_closed: 'Seul l’opérateur de ce service crée de nouveaux portails.',
  tenant_not_suspended: 'Suspendez ce portail avant de le supprimer.',
  tenant_being_deleted: 'Ce portail est en cours de suppression.',
  reports_quota_reached:
    'Ce portail a atteint son quota de signalements ({{max}}). Son administrateur peut en demander plus à l’opérateur.',
  photos_quota_reached:
    'Le quota de photos du portail ({{max}}) serait dépassé. Envoyez moins de photos, ou prévenez son équipe.',
  staff_quota_reached:
    'Ce portail a atteint son quota de personnel ({{max}}). Désactivez un compte, ou demandez-en plus à l’opérateur.',
  mail_not_sent: 'Nous n’avons pas pu envoyer l’e-mail. Réessayez dans quelques minutes.',
};
export const fields = {
  slug_differs: 'Saisissez exactement le sous-domaine du portail',
};
