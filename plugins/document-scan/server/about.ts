// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.
export const about = {
  name: { en: 'Document scan', fr: 'Lecture de documents', rw: 'Gusoma ibyangombwa' },
  description: {
    en: 'Reads the type, name, number and place of issue from a photo of an ID card, a driving licence or a passport.',
    fr: 'Lit le type, le nom, le numéro et le lieu de délivrance sur la photo d’une carte d’identité, d’un permis de conduire ou d’un passeport.',
    rw: 'Isoma ubwoko, amazina, nimero n’aho cyatangiwe ku ifoto y’indangamuntu, uruhushya rwo gutwara cyangwa pasiporo.',
  },
  whenTurnedOff: {
    en: 'People type a document’s details themselves. The photos of scans under way are deleted. Reports are kept.',
    fr: 'Chacun saisit lui-même les détails d’un document. Les photos des lectures en cours sont supprimées. Les signalements sont conservés.',
    rw: 'Abantu biyandikira amakuru y’icyangombwa. Amafoto akiri gusomwa arasibwa. Amatangazo aragumaho.',
  },
};
