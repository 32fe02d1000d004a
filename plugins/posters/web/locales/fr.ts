// Machine-translated. See docs/developer/languages.md.
export default {
  poster: {
    title: 'Affiche',
    make: 'Créer une affiche',
    pending:
      'Quand le personnel aura vérifié et publié le signalement, vous pourrez créer une affiche depuis sa page.',
    lead: 'Vérifiez-la, puis imprimez-la ou partagez-la.',
    kind: 'Type d’affiche',
    picture: 'Aperçu de l’affiche',
    download: { pdf: 'Télécharger le PDF à imprimer', png: 'Télécharger l’image à partager' },
    back: 'Retour au signalement',
    text: 'À imprimer ou à partager. Elle ne montre que ce que tout le monde peut voir, avec un code QR qui mène à cette page.',
    pdf: 'À imprimer (A4)',
    png: 'À partager (carré)',
    failed: 'L’affiche n’a pas pu être créée',
  },
  losses: {
    title: 'Tout n’apparaît pas',
    shortened: 'Raccourci faute de place :',
    leftOut: 'Omis faute de place :',
    unprintable:
      'Ces lettres ne peuvent pas être imprimées. Un blanc permet de les écrire à la main :',
    online: 'Le code QR mène au signalement complet.',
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
