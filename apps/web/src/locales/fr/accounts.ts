// Machine-translated. See docs/developer/languages.md.
export default {
  account: {
    firstName: 'Prénom',
    lastName: 'Nom',
    email: 'E-mail',
    password: 'Mot de passe',
    newPassword: 'Nouveau mot de passe',
    confirmPassword: 'Confirmer le mot de passe',
    passwordHint: 'Au moins {{min}} caractères.',
    noAnswer: 'Une erreur est survenue. Veuillez réessayer plus tard.',
    backToSignIn: 'Retour à la connexion',
    phone: 'Numéro de téléphone',
    textCode: 'Recevoir un code par SMS',
    language: 'Langue des messages que nous vous envoyons',
  },
  signIn: {
    title: 'Se connecter',
    lead: 'Heureux de vous revoir.',
    leadToContinue:
      'Connectez-vous ou inscrivez-vous : nous vous mènerons ensuite à la page demandée.',
    leadPrivate: 'Ce portail est privé. Connectez-vous pour le consulter.',
    askForInvitation: 'Pas encore de compte ? Demandez une invitation à notre équipe.',
    or: 'ou',
    forgot: 'Mot de passe oublié ?',
    noAccount: 'Pas encore de compte ?',
    register: 'S’inscrire',
    login: 'E-mail ou numéro de téléphone',
    loginHint: 'Avec un numéro, vous recevez un code par SMS.',
  },
  signUp: {
    leadPrivate:
      'Ce portail est privé : les comptes se créent sur invitation. Demandez-en une à notre équipe.',
    title: 'Créez votre compte',
    lead: 'C’est gratuit. Nous vous enverrons un code par e-mail pour vérifier votre adresse.',
    submit: 'S’inscrire',
    failed: 'L’inscription a échoué',
    noAnswer: 'Une erreur est survenue. Veuillez réessayer.',
    leadPhone: 'C’est gratuit. Nous vous enverrons un code par SMS : pas besoin de mot de passe.',
    usePhone: 'Utiliser plutôt votre numéro',
    useEmail: 'Utiliser plutôt votre e-mail',
  },
  reset: {
    title: 'Réinitialisez votre mot de passe',
    lead: 'Choisissez un nouveau mot de passe. Il sera actif dès que vous aurez saisi le code reçu par e-mail.',
    submit: 'Réinitialiser le mot de passe',
    notification: 'Notification',
    sent: 'Si {{email}} a un compte ici, un code est en route. Saisissez-le à la page suivante pour changer votre mot de passe.',
  },
  code: {
    title: 'Consultez vos e-mails',
    lead: 'Saisissez le code à cinq chiffres reçu par e-mail.',
    leadFor: 'Saisissez le code à cinq chiffres envoyé à {{email}}.',
    label: 'Code',
    digit: 'Chiffre {{position}} sur {{total}}',
    submit: 'Vérifier le code',
    resend: 'Envoyer un nouveau code',
    resent: 'Un nouveau code est en route',
    nothingCame: {
      'sign-up':
        'Pas de code ? Regardez dans vos courriers indésirables. Si cette adresse a déjà un compte, notre e-mail le dit et ne contient pas de code.',
      'password-reset':
        'Pas de code ? Regardez dans vos courriers indésirables. Nous n’en envoyons qu’aux adresses qui ont un compte ici.',
      'sign-in':
        'Pas de SMS ? Il peut mettre une ou deux minutes. Vérifiez le numéro, et que le téléphone a du réseau.',
      'add-phone':
        'Pas de SMS ? Il peut mettre une ou deux minutes. Vérifiez le numéro, et que le téléphone a du réseau.',
      'add-email':
        'Pas de code ? Regardez dans vos courriers indésirables. Une adresse qui a déjà un compte ici ne reçoit pas de code.',
    },
    passwordChanged: 'Votre mot de passe a été modifié.',
    verified: 'Connexion réussie',
    mailFolderTitle: 'Cette démo n’envoie pas de vrais e-mails',
    mailFolder:
      'L’e-mail a été enregistré dans ce dossier, en fichier .eml. Le code figure dans son objet.',
    leadForPhone: 'Saisissez le code à cinq chiffres de notre SMS au {{phone}}.',
    resendText: 'Renvoyer le SMS',
    textResent: 'Un autre SMS est en route',
    changeNumber: 'Utiliser un autre numéro',
    notAsked: 'Nous n’avons pas pu envoyer le code',
    textFailedTitle: 'Le SMS n’est pas arrivé',
    textFailed:
      'Vérifiez le numéro et renvoyez le SMS. Si cela échoue encore, contactez notre équipe.',
    textFolderTitle: 'Cette démo enregistre ses SMS dans un dossier',
    textFolder: 'Le code figure dans le fichier .json le plus récent ici :',
    confirm: 'Confirmer le code',
    titleForPhone: 'Consultez votre téléphone',
    titleForEither: 'Saisissez votre code',
    leadForEither: 'Il a cinq chiffres et arrive par SMS ou par e-mail.',
  },
  refused: {
    byEmail: 'Se connecter par e-mail',
    newAccount: 'Créer un nouveau compte',
  },
  heldBack: {
    title: 'Connexion réussie',
    text: 'Ce numéro n’a pas servi ici depuis longtemps, et un numéro peut changer de mains. Tout ancien signalement concernant une personne est donc mis de côté. Si l’un d’eux est encore ouvert, notre équipe vous appellera avant qu’il ne réapparaisse ici.',
    continue: 'Continuer',
  },
};
