// Machine-translated. See docs/developer/languages.md.
export default {
  poster: {
    title: 'Affiche',
    text: 'Elle ne montre que ce que tout le monde peut voir, avec un code QR qui mène à cette page.',
    pdf: 'À imprimer (PDF A4)',
    png: 'À partager (image)',
  },
  label: {
    title: 'Étiquette',
    text: 'Son code QR ouvre ce signalement pour le personnel.',
    print: 'Imprimer l’étiquette',
    pdf: 'Télécharger en PDF',
    failed: 'L’étiquette n’a pas pu être chargée.',
  },
  intake: {
    title: 'Saisie rapide',
    lead: 'Prenez une photo, acceptez les suggestions, imprimez l’étiquette.',
    card: 'Enregistrer les objets trouvés à la chaîne',
    saved: 'Enregistré sous {{reference}}',
    next: 'Objet suivant',
    open: 'Ouvrir le signalement',
  },
};
