// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Import et export',
  new: {
    title: 'Importer un fichier',
    lead: 'Un fichier CSV ou XLSX d’au plus 50 Mo et 200 000 lignes, avec un en-tête au-dessus de chaque colonne. Vous le vérifiez avant tout import.',
    format: 'Type de fichier',
    spreadsheet: 'Tableur',
    sheet: 'Nom de la feuille',
    choose: 'Choisir un fichier',
    sending: 'Envoi du fichier…',
    checking: 'Vérification de chaque ligne…',
  },
  history: {
    title: 'Imports',
    empty: 'Rien n’a encore été importé.',
    more: 'Afficher plus',
  },
  exports: {
    title: 'Export',
    lists: 'Signalements',
    listsText:
      'Tous les signalements, dans une feuille réimportable. Pour une partie, filtrez une liste et exportez-la.',
    figures: 'Chiffres et registre des objets trouvés',
    portal: 'Tout le portail',
    portalText:
      'Signalements, photos, comptes, messages, paramètres et journal d’audit, dans un ZIP. Il contient des données masquées : gardez-le en lieu sûr.',
    portalButton: 'Télécharger le ZIP',
  },
  states: {
    checking: 'Non vérifié',
    draft: 'Pas encore importé',
    running: 'Import en cours',
    done: 'Importé',
    failed: 'Interrompu',
    undoing: 'Annulation en cours',
    undone: 'Annulé',
  },
  counts: {
    added: 'Nouveaux signalements',
    updated: 'Mis à jour',
    notes: 'Notes',
    known: 'Déjà présents',
    rejected: 'Rejetés',
    kept: 'Conservés, car déjà traités',
  },
  notices: {
    encoding_guessed:
      'Les lettres accentuées ont été lues en {{names}}, ce qui est une supposition. Si certaines sont fausses ci-dessous, choisissez un autre encodage.',
    no_name_column:
      'Aucune colonne n’est un nom : ces personnes n’en auront donc pas. Si l’une contient des noms, choisissez son champ ci-dessous.',
    unknown_places:
      'Lignes dont le lieu n’est pas dans la liste des lieux : {{rows, number}}. Il est enregistré tel quel ; vérifiez l’orthographe : {{names}}.',
    no_date_column: 'Aucune colonne n’est la date : chaque signalement prendra celle de l’import.',
    photos_without_zip:
      'Une colonne nomme des photos. Ajoutez leur ZIP ci-dessous, sinon les signalements n’en auront pas.',
    other_sheets:
      'Une seule feuille est lue. Pour en importer une autre, renvoyez le fichier avec son nom : {{names}}.',
    read_like:
      'Ces lignes viennent de {{names}} : ses colonnes et ses choix s’appliquent donc ici aussi.',
    equal_rows:
      'Des lignes sont identiques à des signalements d’autres fichiers, et seront ajoutées comme nouvelles : {{names}}.',
    reunited_children:
      'Des lignes indiquent qu’un enfant trouvé, ou une personne d’âge inconnu, a retrouvé les siens : {{names}}. Elles seront enregistrées comme closes sur la foi du fichier, sans vérification du tuteur ni reçu. Si quelqu’un attend encore, corrigez le fichier.',
    leftOut: 'Ces colonnes sont ignorées : {{names}}.',
  },
  file: {
    title: 'Le fichier',
    encoding: 'Encodage',
    headerRow: 'Ligne des en-têtes',
    headerRowHint: '0 s’il n’en a pas',
    readAgain: 'Relire le fichier',
    chooseAgain: 'Choisir de nouveau le fichier',
    sentAgain:
      'Le fichier n’est pas conservé : il est renvoyé, et ses colonnes sont de nouveau associées.',
    unapplied: 'Relisez le fichier pour appliquer vos modifications.',
    encodings: {
      'windows-1252': 'Occidental (Windows)',
      macintosh: 'Occidental (Macintosh)',
      cp850: 'Occidental (MS-DOS)',
      'windows-1250': 'Europe centrale (Windows)',
      'windows-1251': 'Cyrillique (Windows)',
      'windows-1256': 'Arabe (Windows)',
    },
  },
  reading: {
    title: 'Lecture du fichier',
    column: 'Colonne {{number}}',
    leaveOut: 'Ignorer',
    dateOrder: '03/04/2025 signifie',
    asPortal: 'Selon l’ordre du portail',
    'day-first': '3 avril',
    'month-first': '4 mars',
    decimalMark: 'Un et demi s’écrit',
    asColumn: 'Selon chaque colonne',
    audience: 'Qui peut les voir',
    apply: 'Vérifier de nouveau',
    photos: 'Ajouter un ZIP de photos',
    photoCount: 'Fichiers dans le ZIP : {{number}}',
    unapplied: 'Vérifiez de nouveau pour appliquer vos changements.',
    usualAudience: 'Tout le monde, sauf personnes trouvées : personnel',
  },
  known: {
    lead: 'Ces lignes ont déjà été importées, ou viennent d’un export de ce portail : elles sont donc ignorées.',
    choose:
      'Cochez celles qui désignent un autre objet ou une autre personne, pour les ajouter quand même.',
    report: 'Correspond à',
    add: 'Ajouter la ligne {{row}}',
    deleted: 'Supprimé',
    more: 'Afficher plus de lignes',
    apply: 'Appliquer',
    equalRows: 'Lignes identiques à des lignes importées',
    usual: 'Ignorer celles du même fichier',
    addAll: 'Toutes les ajouter',
    leaveOutAll: 'Toutes les ignorer',
  },
  errors: {
    title: 'Lignes rejetées',
    column: 'Colonne',
    value: 'Valeur',
    problem: 'Problème',
    download: 'Les télécharger pour les corriger',
    first: 'Seules les 100 premières sont affichées.',
  },
  rows: {
    date: 'Date',
    place: 'Lieu',
    contact: 'Contact',
    photos: 'Photos',
    reference: 'Référence',
    standing: 'Statut',
    title: 'Tels qu’ils seront enregistrés',
    row: 'Ligne',
  },
  commit: 'Importer les lignes valides',
  discard: 'Abandonner',
  progress: '{{done, number}} lignes sur {{total, number}}',
  matching: {
    progress: 'Recherche de correspondances : {{done, number}} signalements sur {{total, number}}',
    meanwhile:
      'Les signalements sont déjà dans les listes et dans la recherche par mots. Leurs correspondances, et la recherche par photo ou par le sens, suivent au fur et à mesure. Vous pouvez quitter cette page.',
  },
  quiet:
    'Aucun e-mail n’est envoyé pour un import. Ses signalements sont rapprochés en arrière-plan, et les correspondances arrivent au bureau de vérification.',
  seeReports: 'Voir les signalements',
  undo: {
    label: 'Annuler l’import',
    question: 'Annuler cet import ?',
    warning:
      'Les signalements ajoutés sont effacés, sauf ceux déjà traités depuis. Vous pourrez réimporter le fichier.',
  },
};
