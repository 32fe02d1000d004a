// Machine-translated. See docs/developer/languages.md.

export default {
  title: 'Historique de garde',
  from: 'En provenance de {{office}}',
  carrier: 'Transporté par {{carrier}}',
  dueOn: 'Fin du délai de garde le {{date}}.',
  dueSince: 'Son délai de garde a pris fin le {{date}}.',
  batch: {
    transfer: 'Transfert {{number}}',
    disposal: 'Liste de cession {{number}}',
    stocktake: 'Inventaire {{number}}',
  },
  steps: {
    received: 'Pris en charge',
    shelved: 'Son étagère a changé',
    moved: 'Son bureau a changé',
    sent: 'Envoyé à {{to}}',
    arrived: 'Arrivé',
    missing: 'N’est pas arrivé à {{to}}',
    recalled: 'Retiré de son transfert',
    counted: 'Vu lors d’un inventaire',
    'not-found': 'Introuvable lors d’un inventaire',
    returned: 'Restitué',
    disposed: 'Cédé ou détruit',
    'written-off': 'Radié',
    removed: 'Retiré du registre',
    reinstated: 'De retour en stock',
  },
  now: {
    kept: 'Lieu de garde : {{place}}',
    sent: 'En route vers {{to}}',
    missing: 'Manquant : il n’est pas arrivé à {{to}}',
    'not-found': 'Manquant : introuvable lors d’un inventaire',
    inHand: 'Si vous l’avez en main, enregistrez où il se trouve.',
  },
  contents: {
    title: 'À l’intérieur',
    add: 'Ajouter un document qui est à l’intérieur',
    hint: 'Le document reçoit son propre signalement, pour être rapproché. Il suit cet objet et est clos avec lui.',
    added: 'Le document a été enregistré sous {{reference}}.',
  },
  inside: {
    title: 'À l’intérieur de',
    takeOut: 'Le sortir',
    takenOut: 'Il est désormais conservé à part.',
  },
};
