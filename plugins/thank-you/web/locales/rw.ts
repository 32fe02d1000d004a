// Machine-translated. See docs/developer/languages.md.
export default {
  returns_one: 'Ikintu {{count, number}} cyasubijwe nyiracyo',
  returns_other: 'Ibintu {{count, number}} byasubijwe ba nyirabyo',
};
