// Machine-translated. See docs/developer/languages.md.

export default {
  problems: {
    malformed_request: 'La requête est illisible : {{cause}}',
    not_signed_in: 'Veuillez d’abord vous connecter.',
    invalid_credentials: 'E-mail ou mot de passe incorrect',
    invalid_operator_token: 'Cet appel exige le jeton de l’opérateur.',
    invalid_api_key:
      'Cette clé d’API est inconnue, révoquée ou expirée, ou son responsable n’est plus administrateur.',
    scope_missing: 'Cette clé d’API n’a pas la portée {{scope}}.',
    not_for_api_keys: 'Aucune clé d’API ne peut faire cet appel. Connectez-vous.',
    forbidden: 'Vous n’avez pas le droit de faire cela.',
    cross_origin: 'Cette requête vient d’un autre site. Elle a donc été refusée.',
    not_found: 'Nous n’avons pas trouvé ce que vous cherchez.',
    unknown_portal: 'Il n’y a pas de portail à cette adresse.',
    method_not_allowed: 'Cette adresse n’accepte pas cette méthode.',
    idempotency_key_reused: 'Cette Idempotency-Key a déjà servi pour une autre requête.',
    no_poster:
      'Une affiche n’est possible que pour une personne disparue dont le signalement est ouvert à tous.',
    model_unavailable: 'Ce type de recherche n’est pas disponible sur ce portail pour le moment.',
    not_a_pair:
      'Ces signalements ne peuvent pas être associés. Il faut un perdu et un trouvé, de même nature.',
    already_paired:
      'L’un de ces signalements a déjà une correspondance confirmée. Rejetez-la d’abord.',
    not_mergeable:
      'Seuls deux signalements distincts de même nature, tous deux perdus ou trouvés, peuvent être fusionnés.',
    merge_would_hide:
      'Le signalement à garder est visible par moins de monde. Publiez-le d’abord, ou gardez l’autre.',
    report_open: 'Ce signalement est déjà ouvert.',
    report_merged: 'Ce signalement a été fusionné avec un autre. Annulez d’abord la fusion.',
    report_closed: 'Ce signalement est clos.',
    not_claimable: 'Seul un document ou un objet trouvé par quelqu’un d’autre peut être réclamé.',
    claim_open: 'Vous l’avez déjà réclamé. Veuillez attendre la réponse.',
    claim_tries_used:
      'Vous avez utilisé vos {{max}} essais pour le réclamer. Veuillez contacter notre équipe.',
    claim_approved: 'Une demande a déjà été acceptée. Rejetez-la d’abord.',
    claims_waiting: 'Des demandes attendent une décision sur ce signalement. Traitez-les d’abord.',
    taken_over: 'Notre équipe a pris ce dossier en charge. Demandez-lui de le modifier.',
    conversation_closed: 'Cette conversation est terminée.',
    already_decided: 'Quelqu’un s’en est déjà occupé.',
    guardian_check_required:
      'Un enfant n’est remis qu’après vérification de son tuteur. Utilisez « Remettre ».',
    death_untold:
      'Un décès est enregistré dans ce dossier, et la famille n’en a pas encore été informée. Informez-la, ou retirez cet enregistrement.',
    record_death_as_outcome:
      'Cette personne a une correspondance confirmée. Clôturez le signalement comme décès, pour que la famille soit appelée.',
    person_deceased:
      'Cette personne est enregistrée comme décédée : le signalement ne peut être ni publié ni clôturé ainsi.',
    already_taken: '{{name}} a pris ce dossier en charge.',
    case_restricted:
      'Ce dossier est réservé à des agents désignés. Levez d’abord cette restriction.',
    not_a_missing_person: 'Ceci ne vaut que pour le signalement d’une personne disparue.',
    alert_needs_public: 'Une alerte exige un signalement visible de tous. Publiez-le d’abord.',
    alert_raised: 'Une alerte a déjà été lancée pour ce dossier.',
    partner_match_ended:
      'Cette correspondance a pris fin : l’un des signalements a été clos ou retiré, ou le partenaire est indisponible.',
    referral_needed:
      'Seule une transmission du partenaire peut être confirmée. Envoyez-lui la vôtre, ou demandez la sienne.',
    too_many_referrals:
      'Une correspondance accepte au plus {{max}} transmissions de chaque côté. Appelez le partenaire.',
    too_many_partners: 'Un portail peut avoir au plus {{max}} partenaires.',
    restrictions_differ:
      'Ces signalements ne sont pas ouverts aux mêmes agents. Restreignez les deux de la même façon, ou aucun.',
    adults_only: 'Seul un adulte peut refuser le contact.',
    texts_off: 'Ce portail n’envoie pas de SMS.',
    texts_used_up:
      'Aucun autre SMS de ce type ne peut partir aujourd’hui. Réessayez demain, ou contactez l’équipe du portail.',
    not_by_text:
      'L’équipe ne peut pas se connecter avec un code reçu par SMS. Utilisez votre adresse e-mail.',
    number_long_unused:
      'Ce numéro n’a pas servi ici depuis longtemps, et a peut-être changé de titulaire. Si vous avez un compte, connectez-vous avec son adresse e-mail. Sinon, créez-en un.',
    phone_taken:
      'Ce numéro est le seul accès à un autre compte. Connectez-vous avec lui et effacez d’abord ce compte, ou contactez l’équipe du portail.',
    email_needed:
      'Il faut pour cela un compte avec une adresse e-mail. Son titulaire peut en ajouter une dans son profil.',
    has_email: 'Ce compte a déjà une adresse e-mail.',
    link_invalid: 'Ce lien n’est plus valable.',
    not_in_stock: 'Ces objets ne sont pas en stock : {{references}}. Retirez-les de la liste.',
    in_transit:
      'Envoyé à un autre bureau et pas encore reçu : {{references}}. Réceptionnez-le ou rangez-le d’abord.',
    inside_container:
      '{{references}} se trouve dans un autre objet et le suit partout. Sortez-le d’abord.',
    mixed_offices:
      'Un transfert part d’un seul bureau. Ces objets sont enregistrés dans un autre : {{references}}. Rangez-les d’abord ici.',
    not_on_manifest:
      'Ces objets ne faisaient pas partie de ce transfert : {{references}}. Rangez-les plutôt.',
    spoken_for:
      'Ce qui est réclamé ou a une correspondance ne peut pas être cédé : {{references}}. Traitez d’abord la réclamation ou la correspondance.',
    contents_spoken_for:
      'Quelqu’un attend {{references}}, qui partirait avec cet objet. Séparez-les d’abord, ou confirmez sous « Remettre » que le propriétaire est le même.',
    not_seen:
      'Le dernier inventaire n’a pas trouvé ces objets : {{references}}. Si vous les avez, rangez-les d’abord.',
    not_due:
      'Le délai de garde de ces objets n’est pas écoulé : {{references}}. Indiquez pourquoi les céder plus tôt.',
    too_many_misplaced:
      '{{count}} de ces objets sont enregistrés ailleurs, et un inventaire en déplace au plus {{max}}. Vérifiez le bureau et l’étagère.',
    too_many_to_count:
      'Plus de {{max}} objets sont enregistrés ici. Comptez une étagère à la fois.',
    merge_would_unshelve:
      'C’est ce signalement qui indique où se trouve l’objet. Gardez-le et fusionnez l’autre avec lui.',
    office_in_use:
      'Ce bureau a encore des objets en stock ou en route vers lui. Déplacez-les d’abord.',
    too_many_offices: 'Un portail peut avoir au plus {{max}} bureaux.',
    too_many_searches:
      'Vous pouvez enregistrer au plus {{max}} recherches. Supprimez-en une d’abord.',
    last_admin: 'Un portail doit garder au moins un administrateur.',
    code_expired: 'Ce code n’est plus valable. Veuillez en demander un nouveau.',
    no_pending_code: 'Aucun code n’est attendu dans ce navigateur. Veuillez recommencer.',
    settings_changed:
      'Un autre administrateur a modifié ceci depuis que vous l’avez ouvert : rien n’a été enregistré. Copiez votre saisie, puis rechargez la page pour voir sa version.',
    partner_match_changed:
      'Un collègue ou le partenaire a agi sur cette correspondance. Consultez-la de nouveau.',
    changed_meanwhile: 'Ce signalement a changé. Regardez d’abord sa nouvelle version.',
    body_too_large: 'La requête dépasse la limite de {{max}} Mo.',
    photo_too_large: 'Une photo ne peut pas dépasser {{max}} Mo.',
    unsupported_media_type: 'Envoyez cette requête au format {{expected}}.',
    invalid_input: 'Certaines informations sont à corriger.',
    invalid_code: 'Code incorrect. Veuillez réessayer.',
    too_many_photos: 'Trop de photos : la limite est de {{max}}.',
    photo_not_an_image: '« {{name}} » n’est pas une photo JPEG, PNG, WebP, AVIF ou HEIC.',
    photo_corrupt: 'La photo « {{name}} » est abîmée ou incomplète. Veuillez la choisir à nouveau.',
    photo_too_many_pixels: '« {{name}} » dépasse la limite de {{max}} mégapixels.',
    photo_too_large_to_open:
      '« {{name}} » est trop grande pour être ouverte dans ce format. Veuillez envoyer une copie plus petite, ou l’enregistrer en JPEG ordinaire.',
    not_a_sheet:
      'Ce n’est pas un fichier CSV ou XLSX. Enregistrez-le dans l’un de ces formats, ou choisissez son format s’il est proposé.',
    old_workbook:
      'C’est un ancien classeur .xls, ou un classeur protégé. Enregistrez-le en .xlsx, sans mot de passe.',
    encoding_unknown:
      'L’encodage « {{name}} » ne peut pas être lu. Choisissez-en un autre, ou enregistrez le fichier en « CSV UTF-8 » ou en XLSX.',
    quote_not_closed: 'Un guillemet ouvert à la ligne {{row}} n’est jamais refermé.',
    xml_malformed: 'Le XML est mal formé : {{cause}}',
    no_rows: 'Le fichier ne contient rien à importer.',
    unknown_sheet: 'Le classeur n’a pas cette feuille. Il contient : {{names}}.',
    too_many_rows: 'Un import peut compter au plus {{max}} lignes. Divisez le fichier.',
    row_too_long: 'La ligne {{row}} compte plus de {{max}} caractères.',
    too_many_columns: 'Un import peut compter au plus {{max}} colonnes.',
    too_many_files: 'Une archive peut contenir au plus {{max}} fichiers.',
    archive_too_large: 'Une fois décompressé, ce fichier dépasserait la limite de {{max}} Mo.',
    archive_damaged: 'Le fichier est endommagé ou incomplet. Enregistrez-le de nouveau.',
    file_locked: 'L’archive a un mot de passe. Refaites-la sans mot de passe.',
    import_rows_erased:
      'Cet import a été arrêté lors de la restauration d’une sauvegarde, car son fichier contient peut-être des données effacées depuis. Vérifiez le fichier et renvoyez-le.',
    import_not_a_draft: 'Cet import a déjà été lancé, ou sa vérification est en cours.',
    import_not_started: 'Cet import n’a pas été lancé : il n’y a rien à annuler.',
    column_missing: 'La feuille n’a pas de colonne nommée {{name}}.',
    rate_limited: 'Trop de tentatives. Veuillez patienter {{minutes}} min, puis réessayer.',
    internal_error: 'Une erreur est survenue. Veuillez réessayer plus tard.',
    disk_full:
      'Le disque du serveur est plein. Réessayez plus tard, ou prévenez l’équipe du portail.',
    busy: 'Trop de gros fichiers sont en cours de lecture. Le vôtre n’a pas été conservé. Veuillez le renvoyer dans une minute.',
    not_ready: 'Le service est indisponible pour le moment.',
    portal_suspended: 'Ce portail est fermé pour le moment.',
    portal_sign_up_closed: 'Seul l’opérateur de ce service crée de nouveaux portails.',
    tenant_not_suspended: 'Suspendez ce portail avant de le supprimer.',
    tenant_being_deleted: 'Ce portail est en cours de suppression.',
    reports_quota_reached:
      'Ce portail a atteint son quota de signalements ({{max}}). Son administrateur peut en demander plus à l’opérateur.',
    photos_quota_reached:
      'Le quota de photos du portail ({{max}}) serait dépassé. Envoyez moins de photos, ou prévenez son équipe.',
    staff_quota_reached:
      'Ce portail a atteint son quota de personnel ({{max}}). Désactivez un compte, ou demandez-en plus à l’opérateur.',
    mail_not_sent: 'Nous n’avons pas pu envoyer l’e-mail. Réessayez dans quelques minutes.',
    domain_already_set: 'Ce portail a déjà un domaine. Retirez-le d’abord.',
    domain_not_claimed: 'Ce domaine n’attend pas de vérification. Saisissez-le à nouveau.',
    domain_record_missing:
      'Aucun enregistrement TXT n’a été trouvé à {{name}}. Un nouvel enregistrement peut mettre une heure à apparaître.',
    domain_record_wrong:
      'L’enregistrement TXT de {{name}} a une autre valeur. Copiez la valeur à nouveau.',
    file_too_large: 'Ce fichier ne peut pas dépasser {{max}} Mo.',
    not_a_video: '« {{name}} » n’est pas une vidéo MP4 ou WebM.',
    dns_unavailable: 'Les serveurs de noms du domaine n’ont pas répondu. Réessayez plus tard.',
    category_changed: 'Quelqu’un d’autre a modifié cette catégorie. Chargez d’abord sa version.',
    wider_unconfirmed:
      'Davantage de personnes verraient les réponses enregistrées pour : {{labels}}. Signalements concernés : {{count}}.',
    two_step_required:
      'Ce compte demande aussi un code de son application d’authentification. Veuillez vous connecter sur le site du portail.',
    by_invitation: 'Ce portail est privé. Demandez une invitation à son équipe.',
    account_disabled: 'Ce compte a été désactivé. Veuillez contacter l’équipe du portail.',
    two_step_due:
      'Ce portail impose la validation en deux étapes à son équipe. Veuillez d’abord la configurer.',
    sign_in_again: 'Par sécurité, déconnectez-vous, reconnectez-vous, puis recommencez aussitôt.',
    sign_on_denied: 'La connexion a été annulée, ou votre organisation ne l’autorise pas.',
    sign_on_unverified:
      'Votre organisation n’a pas confirmé votre adresse e-mail. Nous ne pouvons donc pas retrouver votre compte.',
    sign_on_domain: 'L’adresse {{email}} ne peut pas se connecter ici de cette façon.',
    sign_on_no_account:
      '{{email}} n’a pas de compte ici. Demandez une invitation à l’équipe du portail.',
    two_step_off: 'La validation en deux étapes n’est pas activée pour ce compte.',
    two_step_kept:
      'Ce portail impose la validation en deux étapes à son équipe : vous ne pouvez pas la désactiver.',
    two_step_yours_first:
      'Configurez la validation en deux étapes pour votre propre compte avant de l’imposer.',
    two_step_own: 'Modifiez votre propre validation en deux étapes dans votre profil.',
    sign_on_off: 'Ce portail n’a pas d’authentification unique.',
    not_started_here:
      'Le délai est dépassé, ou la démarche a commencé dans un autre navigateur. Veuillez recommencer.',
    sign_on_failed:
      'L’authentification unique a échoué ({{cause}}). Réessayez, ou prévenez l’équipe du portail.',
  },
  fields: {
    required: 'Ce champ est obligatoire',
    invalid: 'Cette valeur n’est pas valide',
    unknown_field: 'Ce champ n’existe pas',
    wrong_type: 'Une valeur de type {{expected}} est attendue',
    too_long: 'Ne dépassez pas {{max}} caractères',
    too_many: 'Indiquez-en {{max}} au plus',
    too_small: 'Le minimum est {{min}}',
    too_big: 'Le maximum est {{max}}',
    bad_characters: 'Retirez les caractères de contrôle invisibles',
    not_an_option: 'Choisissez parmi : {{options}}',
    not_a_number: 'Saisissez un nombre',
    not_whole: 'Saisissez un nombre entier',
    not_a_date: 'Saisissez une date qui existe',
    not_an_age:
      '« {{value}} » n’a pas été compris. Écrivez un âge comme 34, 30-35, environ 40 ou 6 mois',
    birth_year_needed: 'Indiquez l’année de naissance, en quatre chiffres',
    birth_month_needed: 'Indiquez aussi le mois, ou omettez le jour',
    date_in_future: 'La date ne peut pas être dans le futur',
    before_birth:
      'La date de naissance est postérieure au jour où la personne a été vue ou trouvée. Corrigez l’une des deux dates',
    age_against_birth:
      'L’âge ne correspond pas à la date de naissance. Corrigez l’un des deux, ou n’en gardez qu’un',
    person_undescribed:
      'Donnez un nom, une photo ou une description, pour qu’on puisse reconnaître cette personne',
    not_a_photo:
      '« {{name}} » n’est pas une photo. Choisissez une image JPEG, PNG, WebP, AVIF ou HEIC',
    phone_invalid: 'Saisissez un numéro de téléphone valide',
    phone_not_mobile: 'Saisissez un numéro de mobile, qui peut recevoir un SMS',
    phone_abroad: 'Ce portail n’envoie pas de SMS vers ce pays',
    contact_required: 'Indiquez un numéro de téléphone ou une adresse e-mail',
    photo_or_name: 'Ajoutez une photo, ou indiquez le nom qui y figure',
    place_required: 'Indiquez à peu près où il se trouve',
    email_required: 'L’e-mail est obligatoire',
    email_invalid: 'L’e-mail n’est pas valide',
    first_name_required: 'Le prénom est obligatoire',
    last_name_required: 'Le nom est obligatoire',
    password_required: 'Le mot de passe est obligatoire',
    new_password_required: 'Le nouveau mot de passe est obligatoire',
    password_too_short: 'Le mot de passe doit compter au moins {{min}} caractères',
    confirm_password_required: 'Confirmez le mot de passe',
    passwords_differ: 'Les mots de passe sont différents',
    code_incomplete: 'Saisissez les cinq chiffres',
    name_required: 'Saisissez au moins un nom ou un prénom',
    your_name_required: 'Le nom est obligatoire',
    message_required: 'Le message est obligatoire',
    current_password_required: 'Le mot de passe actuel est obligatoire',
    password_wrong: 'Ce n’est pas votre mot de passe actuel',
    photo_required: 'Une photo est obligatoire',
    place_incomplete: 'Indiquez le lieu en entier',
    unknown_category: 'Cette catégorie n’existe pas sur ce portail',
    unknown_property: 'Ce détail n’existe pas parmi les filtres',
    no_range: 'Seuls un nombre ou une date acceptent un intervalle',
    too_many_words: 'Cherchez au plus {{max}} mots',
    staff_only: 'Seul le personnel peut définir ceci',
    outcome_needs_resolved: 'Seul un signalement résolu a une issue',
    proof_required: 'Décrivez-le en quelques mots. Un numéro seul ne prouve rien',
    pick_up_code_wrong: 'Ce n’est pas le code de retrait',
    not_your_report: 'Choisissez l’un de vos signalements ouverts de cette nature',
    unknown_office: 'Ce bureau n’existe pas ou a été fermé',
    office_name_taken: 'Un autre bureau porte ce nom',
    already_there: 'Ils sont déjà dans ce bureau. Choisissez-en un autre',
    not_a_time: 'Saisissez une heure comme 14:30',
    time_in_future: 'L’heure ne peut pas être dans le futur',
    people_only: 'Ceci ne vaut que pour une personne',
    found_people_only: 'Ceci ne vaut que pour une personne retrouvée',
    missing_people_only: 'Ceci ne vaut que pour une personne disparue',
    not_staff: 'Choisissez un membre du personnel',
    not_named: 'Ce dossier est réservé, et cette personne n’y est pas désignée',
    name_yourself: 'Désignez-vous aussi, sinon vous ne verrez plus ce dossier',
    must_be_told: 'On ne renonce pas à annoncer un décès. Réessayez, ou retirez l’enregistrement',
    no_such_portal: 'Aucun portail n’a cette adresse',
    condition_needed:
      'Cette personne est décédée. Transmettez aussi son état, pour que le partenaire le sache avant de confirmer',
    own_portal: 'C’est votre propre portail',
    things_only: 'Ceci ne vaut que pour un document ou un objet',
    not_a_container: 'Choisissez un objet trouvé qui est en stock et n’est pas dans un autre',
    cannot_be_inside:
      'Seul un document ou un objet trouvé, encore ouvert et sans contenu, peut être dans un autre',
    not_a_month: 'Indiquez une année et un mois, par exemple 2026-03',
    months_reversed: 'Le premier mois ne peut être ni après le dernier, ni dans le futur',
    too_many_months: 'Choisissez au plus {{max}} mois',
    key_invalid: 'Commencez par une lettre, puis n’utilisez que des lettres, des chiffres, - et _',
    key_taken: 'Cette clé est déjà utilisée',
    slug_invalid:
      'Utilisez des lettres de a à z, des chiffres et des tirets intérieurs, 63 au plus',
    slug_reserved: 'Ce sous-domaine est réservé',
    slug_taken: 'Ce sous-domaine est déjà pris',
    address_invalid: 'Saisissez une adresse qui commence par https://, sans mot de passe',
    address_private: 'Cette adresse mène à un réseau privé, ce que l’opérateur n’a pas autorisé',
    address_unknown: 'Aucun serveur ne porte ce nom',
    scope_required: 'Autorisez au moins une chose à cette clé',
    cursor_invalid: 'Utilisez le nextCursor d’une page précédente',
    slug_differs: 'Saisissez exactement le sous-domaine du portail',
    site_invalid: 'Saisissez l’adresse d’un seul site web, par exemple www.example.org',
    colour_invalid: 'Saisissez # et six chiffres ou lettres de A à F, par exemple #0f6b5c',
    domain_invalid: 'Saisissez un nom de domaine, par exemple lost.example.org',
    domain_is_address: 'Saisissez un nom de domaine, et non une adresse IP',
    domain_reserved: 'Vous ne pouvez pas ajouter de nom sous {{base}}. Saisissez un domaine à vous',
    domain_taken: 'Un autre portail utilise ce domaine',
    category_off: 'Ce portail n’accepte pas ce type de signalement',
    values_in_the_way:
      'Des réponses enregistrées ne conviennent pas à ce type. Signalements en cause : {{count}} ({{references}})',
    deleted_values_in_the_way:
      'Des réponses enregistrées ne conviennent pas à ce type. Signalements en cause : {{count}} ({{references}}). Cherchez {{deleted}} parmi les signalements supprimés',
    category_name_taken: 'La catégorie « {{other}} » porte déjà ce nom, ou sa traduction',
    label_taken: 'La question « {{other}} » porte déjà ce nom, ou sa traduction',
    key_archived: 'Une question archivée a cette clé. Restaurez-la ou utilisez une autre clé',
    option_repeated: 'Ne donnez chaque choix qu’une fois',
    range_reversed: 'Le maximum ne peut pas être inférieur au minimum',
    protects_children:
      'L’âge (un nombre) et la date de naissance (une date) protègent les enfants et doivent rester',
    never_public: 'Le numéro d’un document et une date de naissance sont réservés au personnel',
    has_role_already: 'Cette adresse a déjà un compte avec ce rôle, ou un rôle supérieur',
    has_disabled_account: 'Cette adresse a un compte désactivé. Réactivez-le plutôt dans la liste',
    two_step_code_required: 'Saisissez le code',
    two_step_code_wrong:
      'Ce code est incorrect ou a déjà servi. Vérifiez-le, ou attendez le suivant',
    mail_domain_invalid: 'Indiquez seulement ce qui suit le @, par exemple example.org',
    issuer_unreachable: 'Le fournisseur n’a pas répondu à cette adresse',
    issuer_not_openid: 'Cette adresse répond, mais pas comme un fournisseur OpenID Connect',
    issuer_shared:
      'Cette adresse admettrait toutes les organisations. Remplacez « common » ou « organizations » par l’ID de votre annuaire (locataire)',
    issuer_differs: 'Le fournisseur indique l’adresse {{issuer}}. Saisissez-la telle quelle',
    client_refused: 'Le fournisseur n’accepte pas cet identifiant client et ce secret',
    secret_needed_again: 'Saisissez de nouveau le secret, car l’adresse du fournisseur a changé',
    place_unknown: 'Ce lieu n’existe pas. Il vient peut-être d’être renommé ou supprimé',
    place_slash: 'Le nom d’un lieu ne peut pas contenir /',
    place_taken: 'Un autre lieu porte déjà ce nom ici',
    place_supplied: 'Ce lieu vient d’une extension et ne peut pas être modifié',
    places_full: 'Un lieu peut en contenir {{max}} au plus',
    level_repeated: 'Donnez à chaque niveau un nom différent',
    cell_error:
      'Le tableur a enregistré {{value}} à la place de cette valeur. Ressaisissez-la comme texte',
    digits_lost:
      'Valeur endommagée : un tableur a arrondi ce numéro et ses derniers chiffres sont perdus. Mettez la colonne au format texte et ressaisissez-le',
    letters_lost:
      'Abîmé : certaines lettres sont illisibles. Choisissez un autre encodage, ou enregistrez l’original en « CSV UTF-8 » ou en XLSX',
    date_ambiguous: 'Le jour et le mois peuvent être inversés. Choisissez l’ordre des dates',
    date_other_order:
      'Ce n’est une date qu’en inversant le jour et le mois. Corrigez-la, ou choisissez l’autre ordre',
    number_ambiguous: 'Ce peut être une fraction ou des milliers. Choisissez le séparateur décimal',
    not_yes_or_no: 'Saisissez oui ou non',
    place_ambiguous: 'Plusieurs lieux portent ce nom. Précisez son chemin, par exemple {{example}}',
    too_many_cells:
      'Cette ligne a plus de cellules que l’en-tête. Une valeur contient peut-être le séparateur sans guillemets',
    too_many_phones: 'Trop de numéros de téléphone : il y a de la place pour {{max}}',
    total_row: 'Cette ligne est un total, et non une fiche',
    row_empty: 'Cette ligne est vide, ou après la fin de la feuille',
    reference_invalid: 'Utilisez au plus 24 lettres, chiffres, points, barres et tirets',
    child_outcome_needed:
      'Pour un enfant trouvé, ou une personne d’âge inconnu, indiquez l’issue dans une colonne Issue, par exemple « a retrouvé les siens »',
    child_cannot_decline: 'Seul un adulte peut refuser le contact',
    reference_taken:
      'Un autre signalement porte cette référence. Videz la cellule pour en obtenir une autre',
    photo_not_in_zip: 'Le ZIP ne contient pas de photo nommée {{name}}, ou en contient plusieurs',
    photo_unusable: '{{name}} n’est pas une photo lisible, ou est trop grande',
    file_required: 'Choisissez un fichier',
    field_repeated: 'Deux colonnes ne peuvent pas être le même champ',
    format_unknown: 'Ce portail ne lit pas ce format dans cette catégorie',
    source_expired: 'Selon sa source, cette fiche a expiré',
    about_unknown: 'La personne que concerne cette note n’est pas ici. Importez-la d’abord',
    about_erased: 'Le signalement de cette personne a été effacé ici : la fiche est donc écartée',
    about_deleted: 'Le signalement de cette personne a été supprimé ici',
    about_not_yours:
      'Vous ne pouvez pas modifier le signalement de cette personne. Transmettez la fiche à un administrateur',
    too_many_webhooks: 'Un portail peut avoir {{max}} destinations. Supprimez-en une d’abord',
  },
};
