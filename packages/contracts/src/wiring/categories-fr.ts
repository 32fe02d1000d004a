export const problems = {
  category_changed: 'Quelqu’un d’autre a modifié cette catégorie. Chargez d’abord sa version.',
  wider_unconfirmed:
    'Davantage de personnes verraient les réponses enregistrées pour : {{labels}}. Signalements concernés : {{count}}.',
};
export const fields = {
  category_off: 'Ce portail n’accepte pas ce type de signalement',
  values_in_the_way:
    'Des réponses enregistrées ne conviennent pas à ce type. Signalements en cause : {{count}}',
  key_archived: 'Une propriété archivée a cette clé. Restaurez-la ou utilisez une autre clé',
  option_repeated: 'Ne donnez chaque choix qu’une fois',
  range_reversed: 'Le maximum ne peut pas être inférieur au minimum',
  protects_children:
    'L’âge (un nombre) et la date de naissance (une date) protègent les enfants et doivent rester',
  never_public: 'Le numéro d’un document et une date de naissance sont réservés au personnel',
};
