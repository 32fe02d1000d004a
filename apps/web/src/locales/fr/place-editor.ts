// Machine-translated. See docs/developer/languages.md.
export default {
  levels: {
    title: 'Niveaux',
    lead: 'Les parties d’un lieu, de la plus large à la plus précise. Les formulaires et les filtres ont un champ pour chacune.',
    level: 'Niveau {{number}}',
    add: 'Ajouter un niveau',
    remove: 'Retirer le dernier niveau',
    question: 'Changer les niveaux ?',
    confirm: 'Changer les niveaux',
    withdrawn:
      'Les lieux fournis pour {{names}} ne correspondent pas à ces niveaux et ne seront plus proposés. Ceux que vous avez ajoutés restent, et aucun signalement ne perd son lieu.',
    deeper: 'Les signalements qui ont plus de niveaux les gardent tous ({{number, number}}).',
  },
  presets: {
    title: 'Partir d’un exemple',
    airport: {
      name: 'Aéroport',
      levels: 'Terminal, Porte',
    },
    transport: {
      name: 'Bus ou train',
      levels: 'Ligne, Arrêt',
    },
    building: {
      name: 'Bâtiments',
      levels: 'Bâtiment, Étage, Salle',
    },
    country: 'Du pays au village',
  },
  depth: {
    label: 'Ce que le public voit du lieu d’une personne trouvée',
    hint: 'Le reste est réservé au personnel, pour protéger la personne.',
    none: 'Rien',
    downTo: 'Jusqu’à : {{level}}',
  },
  tree: {
    title: 'Vos lieux',
    trail: 'Où vous êtes',
    all: 'Tous les lieux',
    empty:
      'Rien ici pour l’instant. Ajoutez vos lieux ci-dessous, pour qu’on puisse les choisir sans les saisir.',
    inside: '{{level}} : {{number, number}}',
    supplied: 'Fourni',
  },
  add: {
    label: 'Noms à ajouter ({{level}})',
    hint: 'Un par ligne. Vous pouvez coller une colonne d’un tableur.',
    action: 'Ajouter',
    done: 'Lieux ajoutés : {{number, number}}',
    nothingNew: 'Ces lieux existent déjà ici.',
  },
  rename: {
    action: 'Renommer',
    title: 'Renommer {{name}}',
    label: 'Nouveau nom',
    hint: 'Les signalements et les recherches enregistrées prennent aussi le nouveau nom.',
    done: 'Renommé. Signalements mis à jour : {{number, number}}',
  },
  remove: {
    action: 'Retirer',
    title: 'Retirer {{name}} ?',
    means:
      'Il ne sera plus proposé, pas plus que les lieux qu’il contient. Les signalements gardent leur lieu.',
    done: 'Retiré : {{name}}',
  },
};
