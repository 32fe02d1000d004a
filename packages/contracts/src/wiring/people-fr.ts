export const problems = {
  two_step_required:
    'Ce compte demande aussi un code de son application d’authentification. Veuillez vous connecter sur le site du portail.',
  by_invitation: 'Ce portail est privé. Demandez une invitation à son équipe.',
  account_disabled: 'Ce compte a été désactivé. Veuillez contacter l’équipe du portail.',
  two_step_due:
    'Ce portail impose la validation en deux étapes à son équipe. Veuillez d’abord la configurer.',
  sign_in_again: 'Par sécurité, déconnectez-vous, reconnectez-vous, puis recommencez aussitôt.',
  sign_on_denied: 'La connexion a été annulée, ou votre organisation ne l’autorise pas.',
  sign_on_unverified:
    'Votre organisation n’a pas confirmé votre adresse e-mail. Nous ne pouvons donc pas retrouver votre compte.',
  sign_on_domain: 'L’adresse {{email}} ne peut pas se connecter ici de cette façon.',
  sign_on_no_account:
    '{{email}} n’a pas de compte ici. Demandez une invitation à l’équipe du portail.',
  two_step_off: 'La validation en deux étapes n’est pas activée pour ce compte.',
  two_step_kept:
    'Ce portail impose la validation en deux étapes à son équipe : vous ne pouvez pas la désactiver.',
  two_step_yours_first:
    'Configurez la validation en deux étapes pour votre propre compte avant de l’imposer.',
  two_step_own: 'Modifiez votre propre validation en deux étapes dans votre profil.',
  sign_on_off: 'Ce portail n’a pas d’authentification unique.',
  not_started_here:
    'Le délai est dépassé, ou la démarche a commencé dans un autre navigateur. Veuillez recommencer.',
  sign_on_failed:
    'L’authentification unique a échoué ({{cause}}). Réessayez, ou prévenez l’équipe du portail.',
};
export const fields = {
  has_role_already: 'Cette adresse a déjà un compte avec ce rôle, ou un rôle supérieur',
  has_disabled_account: 'Cette adresse a un compte désactivé. Réactivez-le plutôt dans la liste',
  two_step_code_required: 'Saisissez le code',
  two_step_code_wrong: 'Ce code est incorrect ou a déjà servi. Vérifiez-le, ou attendez le suivant',
  mail_domain_invalid: 'Indiquez seulement ce qui suit le @, par exemple example.org',
  issuer_unreachable: 'Le fournisseur n’a pas répondu à cette adresse',
  issuer_not_openid: 'Cette adresse répond, mais pas comme un fournisseur OpenID Connect',
  issuer_differs: 'Le fournisseur indique l’adresse {{issuer}}. Saisissez-la telle quelle',
  client_refused: 'Le fournisseur n’accepte pas cet identifiant client et ce secret',
  secret_needed_again: 'Saisissez de nouveau le secret, car l’adresse du fournisseur a changé',
};
