export const problems = {
  domain_already_set: 'Ce portail a déjà un domaine. Retirez-le d’abord.',
  domain_not_claimed: 'Ce domaine n’attend pas de vérification. Saisissez-le à nouveau.',
  domain_record_missing:
    'Aucun enregistrement TXT n’a été trouvé à {{name}}. Un nouvel enregistrement peut mettre une heure à apparaître.',
  domain_record_wrong:
    'L’enregistrement TXT de {{name}} a une autre valeur. Copiez la valeur à nouveau.',
  file_too_large: 'Ce fichier ne peut pas dépasser {{max}} Mo.',
  not_a_video: '« {{name}} » n’est pas une vidéo MP4 ou WebM.',
  dns_unavailable: 'Les serveurs de noms du domaine n’ont pas répondu. Réessayez plus tard.',
};
export const fields = {
  colour_invalid: 'Saisissez # et six chiffres ou lettres de A à F, par exemple #0f6b5c',
  domain_invalid: 'Saisissez un nom de domaine, par exemple lost.example.org',
  domain_is_address: 'Saisissez un nom de domaine, et non une adresse IP',
  domain_reserved: 'Vous ne pouvez pas ajouter de nom sous {{base}}. Saisissez un domaine à vous',
  domain_taken: 'Un autre portail utilise ce domaine',
};
