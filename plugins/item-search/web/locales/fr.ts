// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Trouver un objet',
  lead: 'Décrivez-le avec vos mots. Nous cherchons les objets qui y correspondent, quels que soient les mots employés.',
  card: 'Par une description avec vos mots',
  words: 'À quoi ressemble-t-il ?',
  hint: 'Par exemple : black leather wallet. L’anglais donne les meilleurs résultats.',
  search: 'Rechercher',
  orPhoto:
    'Ou utilisez une photo de l’objet, ou d’un objet semblable. Elle est supprimée après la recherche.',
  among: 'Chercher parmi',
  directions: {
    found: 'Les objets trouvés',
    lost: 'Les objets perdus',
  },
  searching: 'Recherche en cours…',
  results: 'Les plus ressemblants d’abord',
  none: {
    title: 'Rien de semblable pour l’instant',
    text: 'Signalez-le, et vous serez prévenu si un objet semblable est déposé.',
    report: 'Signaler un objet',
  },
  unavailable: {
    title: 'Cette recherche n’est pas disponible ici',
    keywords: 'Chercher par mots-clés',
  },
  byMeaning: {
    title: 'Vous cherchez un objet ?',
    text: 'Cherchez par le sens, pour trouver aussi les autres mots qui le désignent',
  },
};
