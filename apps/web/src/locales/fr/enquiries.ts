// Machine-translated. See docs/developer/languages.md.

export default {
  what: 'Ce qui a été perdu',
  caller: 'Qui appelle',
  name: 'Nom de l’appelant',
  emailHint: 'Un numéro ou une adresse e-mail suffit.',
  publish: 'Publier cette perte',
  privateHint: 'Seul le personnel voit cette perte.',
  publicHint:
    'Elle figure dans les listes comme toute autre perte, sans les coordonnées de l’appelant.',
  submit: 'Enregistrer la demande',
  failed: 'L’enregistrement de la demande n’a pas pu être confirmé. Votre saisie est conservée.',
  readOut: 'Enregistrée. Lisez cette référence à l’appelant :',
  next: 'Demande suivante',
  open: 'Ouvrir le signalement',
  matching:
    'Les correspondances possibles s’affichent ici d’elles-mêmes, ce qui peut prendre un instant. Ce qui sera trouvé plus tard sera aussi comparé.',
};
