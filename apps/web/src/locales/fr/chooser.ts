// Machine-translated. See docs/languages.md.
export default {
  chooser: {
    lost: {
      title: 'Signaler une perte',
      summary: 'Ou une personne disparue',
    },
    found: {
      title: 'Signaler un objet trouvé',
      summary: 'Ou une personne que vous avez trouvée',
    },
  },
};
