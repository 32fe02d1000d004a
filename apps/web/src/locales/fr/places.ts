// Machine-translated. See docs/developer/languages.md.
export default {
  search: 'Chercher un lieu',
  searchHint: 'Tapez un nom, nous remplissons le reste. Ajoutez un lieu plus large pour préciser.',
  searchFailed:
    'La recherche ne fonctionne pas pour le moment. Saisissez le lieu dans les champs ci-dessous.',
  cleared: 'Le lieu a changé, donc ceci a été effacé : {{names}}.',
  undo: 'Revenir au lieu précédent',
  nothingFound: 'Nous ne connaissons pas ce lieu. Saisissez-le dans les champs ci-dessous.',
};
