// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Observations',
  list: 'Observations, de la plus récente à la plus ancienne',
  empty: 'Personne n’a signalé d’observation.',
  states: {
    unverified: 'À vérifier',
    verified: 'Vérifiée',
    'ruled-out': 'Écartée',
  },
  by: 'par {{name}}',
  mark: {
    verified: 'Valider',
    'ruled-out': 'Écarter',
    unverified: 'Remettre à vérifier',
  },
  marked: {
    verified: 'Vérifiée : l’observation à « {{place}} »',
    'ruled-out': 'Écartée : l’observation à « {{place}} »',
    unverified: 'À vérifier de nouveau : l’observation à « {{place}} »',
  },
  witness: 'Témoin : {{witness}}',
  noWitness: 'Le témoin n’a laissé ni nom ni numéro',
  openTip: 'Ouvrir la conversation',
  byStaff: 'Consignée par le personnel',
  photo: {
    witness: 'Du témoin',
    report: 'Du signalement',
    alt: 'La photo du témoin',
  },
  face: {
    pending: {
      title: 'La comparaison des visages est en cours.',
      hint: 'Inutile de l’attendre.',
    },
    strong: {
      title: 'Les visages se ressemblent beaucoup.',
      hint: 'Ce n’est pas une preuve : des proches ou des inconnus peuvent se ressembler. Jugez par vous-même.',
    },
    possible: {
      title: 'Les visages se ressemblent un peu.',
      hint: 'Il peut très bien s’agir de quelqu’un d’autre. Jugez par vous-même.',
    },
    weak: {
      title: 'Le logiciel voit peu de ressemblance.',
      hint: 'Une photo floue, lointaine ou ancienne peut l’expliquer : n’écartez pas l’observation pour cette seule raison.',
    },
    'no-face': {
      title: 'Le logiciel n’a trouvé aucun visage sur la photo du témoin.',
      hint: 'Regardez les vêtements et le lieu.',
    },
    'not-compared': {
      title: 'Les visages n’ont pas été comparés.',
      hint: 'Le signalement n’a peut-être pas de visage net, ou la recherche par visage est désactivée ou a échoué.',
    },
  },
  log: {
    title: 'Consigner une observation',
    hint: 'Pour un témoin qui appelle ou se présente. Seul le personnel la voit.',
    save: 'Enregistrer l’observation',
    done: 'L’observation a été consignée.',
    photo: 'Photo du témoin',
    fields: {
      place: 'Où la personne a-t-elle été vue ?',
      seenOn: 'Jour',
      seenTime: 'Heure',
      text: 'Ce que le témoin a vu',
      name: 'Nom du témoin',
      phone: 'Téléphone du témoin',
    },
  },
};
