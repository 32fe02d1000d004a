const matches = {
  band: {
    strong: 'Strong match',
    possible: 'Possible match',
    weak: 'Weak match',
  },
  reasons: 'What agrees',
  doubts: 'What does not agree',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    matches: typeof matches;
  }
}

export default matches;
