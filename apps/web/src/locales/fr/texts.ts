// Machine-translated. See docs/developer/languages.md.
export default {
  detail: 'Réponse de la passerelle : {{detail}}',
  causes: {
    connection: 'Rien ne répond à l’adresse de la passerelle.',
    timeout: 'L’adresse de la passerelle n’a pas répondu à temps.',
    certificate: 'Le certificat de la passerelle n’est pas valide.',
    address_private: 'La passerelle est sur un réseau privé que l’opérateur n’a pas autorisé.',
    address_unknown: 'Aucun serveur ne porte le nom indiqué dans l’adresse de la passerelle.',
    address_invalid: 'L’adresse de la passerelle doit commencer par https://.',
    outbox: 'Impossible d’écrire dans le dossier des SMS.',
  },
  gateway: {
    title: 'Passerelle',
    on: 'Les SMS passent par {{name}}',
    onMeans:
      'On peut se connecter par téléphone et recevoir des nouvelles par SMS. Un test montre si les SMS arrivent.',
    spare: '{{name}} est aussi activé, mais ne transmet que les tests que vous lui confiez.',
    alsoOutbox: 'Chaque SMS est aussi enregistré dans un dossier du serveur.',
    outbox: 'Aucun SMS n’arrive sur un téléphone',
    outboxMeans:
      'Les SMS sont seulement enregistrés dans un dossier du serveur, pour les essais. Configurez une passerelle avant d’ouvrir ce portail au public.',
    none: 'Ce portail n’envoie pas de SMS',
    noneMeans:
      'Configurez une passerelle, et l’on pourra se connecter par téléphone et recevoir des nouvelles par SMS.',
    setUp: 'Configurer {{name}}',
    settings: 'Paramètres de {{name}}',
  },
  test: {
    title: 'Test',
    phone: 'Numéro de portable',
    hint: 'Un test est décompté du budget.',
    send: 'Envoyer un test',
    lost: 'Cet état n’est peut-être plus à jour',
  },
  today: {
    title: 'Utilisé aujourd’hui',
    all: 'Tous les SMS : {{used, number}} sur {{budget, number}}',
    codes: 'Codes de connexion : {{used, number}} sur {{budget, number}}',
    hint: 'Les codes de connexion peuvent utiliser la moitié du budget, et le dernier cinquième est réservé aux décisions, comme les codes de retrait. Le compte repart à minuit, dans le fuseau du portail.',
    allSpent:
      'Le budget du jour est épuisé. Personne ne peut se connecter par téléphone, et les nouvelles vont dans la liste des appels. Augmentez le budget pour en envoyer plus.',
    codesSpent:
      'Il ne reste rien pour les codes de connexion : personne ne peut se connecter par téléphone aujourd’hui, sauf si vous augmentez le budget. Les décisions partent toujours.',
  },
  limits: {
    title: 'Limites',
    countries: 'Pays où les SMS peuvent partir',
    countriesHint:
      'N’autorisez que le nécessaire. Des fraudeurs se servent des formulaires de connexion pour gonfler la facture de SMS vers l’étranger.',
    remove: 'Retirer {{name}}',
    another: 'Autre pays',
    choose: 'Choisissez un pays',
    add: 'Ajouter',
    noCountry: 'Ajoutez au moins un pays',
    budget: 'Budget quotidien',
    budgetHint:
      'Le nombre de SMS qui peuvent partir par jour. Un long SMS compte une fois par partie.',
    badBudget: 'Saisissez un nombre entier de 0 à 1 000 000',
  },
  log: {
    title: 'SMS récents',
    lead: 'Chacun est listé 30 jours, sans son texte. « Envoyé » signifie que la passerelle l’a accepté, et « Remis » que le téléphone l’a reçu.',
    empty: 'Aucun SMS récent',
    emptyHint:
      'Les codes de connexion, les nouvelles et les tests apparaissent ici, avec leur sort.',
    more: 'Afficher plus de SMS',
    parts: '{{segments}} parties',
    purposes: {
      code: 'Code de connexion',
      news: 'Nouvelle',
      test: 'Test',
    },
  },
  states: {
    waiting: 'En attente',
    sending: 'Pas encore de réponse',
    sent: 'Envoyé',
    written: 'Enregistré dans un dossier',
    delivered: 'Remis',
    failed: 'Échec',
  },
  means: {
    waiting: 'Il n’est pas encore parti.',
    sending:
      'La passerelle n’a pas dit si elle a accepté le SMS. Il ne sera pas envoyé une seconde fois.',
    sent: 'La passerelle l’a accepté, mais n’a pas signalé son arrivée. Regardez le téléphone. Si le SMS y est et que rien ne change ici, les accusés de réception n’atteignent pas le portail.',
    written: 'Il est dans un dossier du serveur. Aucun téléphone ne l’a reçu, faute de passerelle.',
    delivered: 'L’opérateur indique que le téléphone l’a reçu.',
    failed: 'Il n’est pas arrivé.',
  },
  failures: {
    budget: 'Le budget du jour était épuisé.',
    'no-gateway': 'La passerelle a été désactivée avant le départ du SMS.',
    'gateway-down':
      'La passerelle était injoignable ou n’acceptait aucun SMS. Vérifiez ses paramètres et qu’elle fonctionne.',
    refused:
      'La passerelle l’a refusé. Vérifiez le numéro, les paramètres de la passerelle et votre crédit.',
    undelivered:
      'L’opérateur n’a pas pu le remettre. Le téléphone est peut-être éteint, ou le numéro hors service.',
    unreachable:
      'Il n’a pas été envoyé : son destinataire a arrêté les SMS ou changé de numéro, ou son pays n’est plus autorisé.',
    outdated: 'Il n’a pas été envoyé, car il était périmé avant son départ.',
  },
};
