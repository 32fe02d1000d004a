import labels from '@reunion/contracts/labels/fr';
import errors from '@reunion/contracts/locales/fr';

// Machine-translated. See docs/languages.md.
export default {
  cancel: 'Annuler',
  copy: 'Copier',
  copied: 'Copié',
  notCopied: 'Sélectionnez et copiez vous-même',
  close: 'Fermer',
  language: 'Langue',
  loading: 'Chargement…',
  tryAgain: 'Réessayer',
  optional: '(facultatif)',
  errorPrefix: 'Erreur :',
  errorSummary: 'Il y a un problème',
  fetchFailed: 'Le chargement a échoué',
  offline: 'Le service est injoignable. Vérifiez votre connexion, puis réessayez.',
  unexpected: 'Une erreur est survenue. Veuillez réessayer plus tard.',
  photo: { choose: 'Choisir une photo', take: 'Prendre une photo' },
  report: {
    kind: {
      person: { lost: 'Personne disparue', found: 'Personne trouvée' },
      document: { lost: 'Document perdu', found: 'Document trouvé' },
      item: { lost: 'Objet perdu', found: 'Objet trouvé' },
    },
    when: { lost: 'Perdu le {{date}}', found: 'Trouvé le {{date}}' },
    missingSince: 'Sans nouvelles depuis le {{date}}',
  },
  labels,
  ...errors,
};
