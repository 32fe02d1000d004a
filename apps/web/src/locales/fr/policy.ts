// Machine-translated. See docs/developer/languages.md.
export default {
  access: {
    title: 'Qui voit le portail',
    question: 'Qui peut voir ses pages et ses signalements ?',
    everyone: 'Tout le monde',
    members: 'Seulement les personnes qui ont un compte (portail privé)',
    privateMeans:
      'Les visiteurs ne voient que la connexion, et les moteurs de recherche ne référencent rien. Personne ne peut s’inscrire : vous invitez chacun depuis Personnes. Les comptes existants restent valables.',
  },
  index: {
    title: 'Moteurs de recherche',
    hint: 'Un appel sera vu par plus de monde, mais un moteur peut garder un nom longtemps après le retour de la personne.',
    label: 'Autoriser les moteurs à référencer les signalements de personnes',
  },
  review: {
    title: 'Vérification avant publication',
    question: 'Quels signalements attendent le personnel ?',
    hint: 'Ils attendent au bureau de vérification, et de nouveau après chaque modification. Ceux du personnel n’attendent pas, mais une personne trouvée reste réservée au personnel jusqu’à sa publication.',
    foundPeople: 'Personnes trouvées (toujours)',
    person: 'Personnes disparues',
    document: 'Documents',
    item: 'Objets',
    urgent:
      'Les premières heures d’une recherche sont décisives. Ne choisissez cela que si quelqu’un vérifie jour et nuit.',
  },
};
