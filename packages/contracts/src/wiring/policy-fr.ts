export const problems = {};
export const fields = {
  place_unknown: 'Ce lieu n’existe pas. Il vient peut-être d’être renommé ou supprimé',
  place_slash: 'Le nom d’un lieu ne peut pas contenir /',
  place_taken: 'Un autre lieu porte déjà ce nom ici',
  place_supplied: 'Ce lieu vient d’une extension et ne peut pas être modifié',
  places_full: 'Un lieu peut en contenir {{max}} au plus',
  level_repeated: 'Donnez à chaque niveau un nom différent',
};
