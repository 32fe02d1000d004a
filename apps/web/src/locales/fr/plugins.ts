// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Extensions',
  none: 'Aucune extension n’est installée',
  unknown: 'Cette extension n’est pas installée',
  on: 'Activée',
  off: 'Désactivée',
  setUp: 'Configurer',
  health: { ok: 'En bon état', working: 'En cours', degraded: 'À surveiller' },
  turnOff: {
    question: 'Désactiver « {{name}} » ?',
    usual:
      'Ses pages et ses tâches s’arrêtent, et ses données de recherche et ses fichiers sont supprimés. Ses paramètres sont conservés.',
    action: 'Désactiver',
  },
  settings: 'Paramètres',
  noSettings: 'Il n’y a rien à configurer.',
  onToUse: 'Activez-la pour la configurer.',
  needsSettings: 'Remplissez d’abord ceci. L’extension s’active quand vous enregistrez.',
  saved: 'Enregistré.',
  savedAndOn: 'Extension enregistrée et activée.',
  choose: 'Choisissez',
  secret: {
    hidden: 'Une fois enregistrée, cette valeur n’est plus jamais affichée.',
    kept: 'Une valeur est enregistrée. Laissez vide pour la garder.',
    remove: 'Supprimer la valeur enregistrée de « {{label}} »',
  },
};
