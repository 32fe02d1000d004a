// Machine-translated. See docs/developer/languages.md.
export default {
  title: 'Essayez la démo, sans mot de passe',
  user: {
    button: 'Entrer comme particulier',
    hint: 'Signalez une perte et suivez ses correspondances.',
  },
  staff: {
    button: 'Entrer comme membre du personnel',
    hint: 'Vérifiez les signalements et rendez les objets.',
  },
  admin: {
    button: 'Entrer comme administrateur',
    hint: 'Modifiez aussi l’apparence, les formulaires et les comptes.',
  },
  changed:
    'Quelqu’un a modifié ou fermé le compte de démo {{email}}, et ce bouton ne l’ouvre plus. Essayez un autre rôle.',
};
