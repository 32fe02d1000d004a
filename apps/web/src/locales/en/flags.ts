const flags = {
  title: 'Report a problem',
  question: 'What is wrong with this report?',
  hint: 'Only our staff are told.',
  reason: {
    wrong: 'It is wrong or out of date',
    scam: 'It is a scam, or someone asked for money',
    privacy: 'It exposes someone or puts them in danger',
    offensive: 'It is offensive',
    duplicate: 'It repeats another report',
    other: 'Something else',
  },
  text: 'Tell us more',
  send: 'Send',
  sent: {
    title: 'Thank you',
    text: 'Our staff will look at this report. Its reporter is not told who raised it.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    flags: typeof flags;
  }
}

export default flags;
