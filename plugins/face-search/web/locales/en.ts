import type {} from 'i18next';

const en = {
  title: 'Search by photo',
  lead: 'We compare the face in your photo with the photos in reports of missing and found people.',
  userCard: 'Find a face in the reports',
  adminCard: { title: 'Run image search', text: 'Find a missing person with a simple image' },
  policy: {
    question: 'Who may search by photo?',
    hint: 'A search finds only reports that the searcher may see, and is written in the audit log.',
    visitor: 'Everyone who can see the portal',
    user: 'People who are signed in',
    staff: 'Staff only',
    nobody: 'Nobody',
    nobodyMeans:
      'This turns photo search off. Its face data is deleted, and matching no longer compares faces. Photos stay, and are read again if you turn it back on.',
    save: 'Save who may search',
    unsaved: 'Not saved yet.',
    saved: 'Saved.',
  },
  audit: { searched: 'Searched by photo', 'partners.searched': 'Asked partners by photo' },
  start: {
    title: 'Add a photo of the person',
    hint: 'A sharp photo from the front works best, and two or three work better than one. A group photo is fine: you will choose the face.',
  },
  samples: {
    title: 'Try with one of these',
    text: 'They are drawings, not real people. Those with a name are in this demo’s reports, in a different picture. The search is the real one.',
    stranger: 'A stranger',
    wait: 'The demo has just started, and is still reading its photos. These will work in a moment.',
  },
  uploading: 'Uploading your photo…',
  comparing: 'Comparing faces…',
  yourPhoto: 'Your photo',
  photoNotShown: 'Your photo cannot be shown here',
  inReport: 'In the report',
  another: 'Search with another photo',
  addPhoto: 'Add a photo of the same person',
  tooMany: 'Choose up to {{max}} photos of the person.',
  photosUsed: 'We compared {{number}} of your photos together.',
  poor: {
    small: 'The face is too small to judge',
    blurred: 'The face is too blurred to judge',
    dark: 'The face is too dark to judge',
    nobody: 'We found nobody, but with this photo we could miss someone who has been reported.',
    someone: 'The search may have missed the person, or picked a stranger.',
  },
  advice: {
    small: 'Use a photo taken from closer, or ask for the original: chat apps shrink photos.',
    blurred:
      'Use a sharper photo. To copy a print, lay it flat in daylight, hold the phone still above it and tap the face to focus.',
    dark: 'Use a photo taken in daylight, with the light on the face. To copy a print, take it to a window and turn off the flash.',
  },
  poorInReport: {
    small: 'The face in the report is too small to be sure of.',
    blurred: 'The face in the report is too blurred to be sure of.',
    dark: 'The face in the report is too dark to be sure of.',
  },
  onReport: {
    poor: 'A search by photo may miss this report. If you can, edit it and add a photo.',
    noFace: 'A search by photo cannot find this report. If you can, edit it and add a photo.',
  },
  picker: {
    title: 'Who are you looking for?',
    hint: 'We found {{count}} faces. Choose one.',
    withoutPhoto: 'Your photo cannot be shown here, so its faces are numbered from left to right.',
    face: 'Face {{number}}',
  },
  candidates: {
    title: 'People who look similar',
    hint: 'The most similar comes first. Look closely before you draw a conclusion.',
    open: 'Open the report',
    weakTitle: 'Weak resemblances',
    weakHint: 'Only staff see these. They are the nearest other faces, and most are someone else.',
  },
  band: {
    strong: 'Strong resemblance',
    possible: 'Possible resemblance',
    weak: 'Weak resemblance',
  },
  noFace: {
    title: 'No face found',
    text: 'Try a sharper photo, in good light, where the face is large and seen from the front.',
  },
  nobody: {
    title: 'Nobody similar',
    text: 'No photo in the reports that you can see looks like this face. The person may still have been reported: try another photo, or search by name.',
    byName: 'Search by name',
  },
  emptyGallery: {
    title: 'There is nobody to compare with yet',
    text: 'No report that you can see has a photo of a face. File the first one, and photo searches will find it.',
  },
  report: 'Report a missing person',
  failed: {
    title: 'The search did not finish',
    text: 'Something went wrong on our side. This says nothing about the person you are looking for.',
    retry: 'Try again',
  },
  expired: {
    title: 'This search is no longer available',
    text: 'Results are kept for an hour, and only for the person who searched.',
  },
  partners: {
    title: 'Partners',
    lead: 'You can ask {{names}} whether they have a report of someone who looks like this.',
    terms:
      'You learn only how alike their nearest face is, and their staff do not see your photo. Each partner’s audit log records that this portal asked.',
    group:
      'Every face in your photos is compared, and the answer does not say which one is alike. To ask about one person, search with a photo of them alone.',
    ask: 'Ask partners',
    asking: 'Asking partners…',
    photoGone: 'This page no longer has your photo. To ask partners, search with it again.',
    answers: 'What partners answered',
    none: 'Nobody similar',
    notSearched: 'Not searched: its photo search is off',
    nobodyAsked: 'No partner was asked: no face was found, or the partnerships have ended.',
    alike:
      'To go further, file a report with this photo, or add it to the one that you have. If theirs is of a find and yours of a loss, or the other way round, the match then appears on your report, where you can send a referral.',
    notAlike:
      'A partner may still have the person, with no photo or a poor one. File a report with this photo: it is also compared with their later reports.',
    reportFound: 'Report a found person',
  },
  limits: {
    title: 'What a photo search can and cannot do',
    suggestion: 'A result is only a suggestion. Strangers can look alike, so a person must decide.',
    reliability:
      'It is less reliable for old photos. It has been tested on few African faces, and not on children or on Rwandan faces, so it may do worse on them.',
    deleted: 'Your photo is deleted after the search. It is never added to a report.',
  },
  model: 'Face model: {{model}}',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'face-search': typeof en;
  }
}

export default en;
