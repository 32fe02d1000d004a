// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Paramètres',
  lead: 'Tout ce qui concerne votre portail, au même endroit.',
  save: 'Enregistrer',
  saved: 'Enregistré.',
  unsaved: 'Des modifications ne sont pas enregistrées.',
  leaving: { question: 'Quitter sans enregistrer ?', leave: 'Quitter', stay: 'Rester' },
  groups: {
    portal: 'Votre portail',
    reports: 'Signalements',
    access: 'Accès',
    integrations: 'Intégrations',
  },
  branding: { title: 'Identité visuelle', lead: 'Nom, logo, couleur et police' },
  content: { title: 'Contenu', lead: 'Accueil, présentation, équipe, vidéo et coordonnées' },
  region: { title: 'Langue et région', lead: 'Langues, fuseau horaire et ordre des dates' },
  domain: { title: 'Domaine', lead: 'Utilisez votre propre adresse' },
  categories: {
    title: 'Catégories',
    lead: 'Ce qui peut être signalé, et les questions de chaque formulaire',
  },
  places: { title: 'Lieux', lead: 'Les niveaux et les noms de vos lieux' },
  offices: { title: 'Bureaux', lead: 'Où les objets sont conservés, retirés et déposés' },
  policy: { title: 'Règles', lead: 'Vérification avant publication, et accès au portail' },
  signIn: { title: 'Connexion', lead: 'Validation en deux étapes et authentification unique' },
  audit: { title: 'Journal d’audit', lead: 'Qui a fait quoi, et quand' },
  partners: {
    title: 'Partenaires',
    lead: 'Rapprochez personnes et documents avec d’autres portails',
  },
  plugins: { title: 'Extensions', lead: 'Activez, désactivez et réglez des fonctions' },
  apiKeys: { title: 'Clés d’API', lead: 'Laissez vos logiciels utiliser le portail' },
  people: {
    title: 'Personnes',
    lead: 'Invitez du personnel, changez les rôles, désactivez des comptes',
  },
  health: { title: 'État du service', lead: 'Les tâches de fond et leurs échecs' },
  texts: {
    title: 'SMS',
    lead: 'La passerelle, le budget quotidien et les envois',
  },
  website: { title: 'Votre site web', lead: 'Une recherche à coller dans vos propres pages' },
};
