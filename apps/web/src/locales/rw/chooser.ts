// Machine-translated. See docs/languages.md.
export default {
  chooser: {
    lost: {
      title: 'Tangaza icyatakaye',
      summary: 'Cyangwa umuntu wabuze',
    },
    found: {
      title: 'Tangaza icyatoraguwe',
      summary: 'Cyangwa umuntu wabonye',
    },
  },
};
