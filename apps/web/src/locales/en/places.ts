const places = {
  search: 'Search for a place',
  searchHint: 'Type a name and we fill in the rest. Add a wider place to narrow it down.',
  searchFailed: 'The search is not working right now. Type the place in the boxes below.',
  cleared: 'The place has changed, so these were cleared: {{names}}.',
  undo: 'Go back to the earlier place',
  nothingFound: 'We do not know that place. Type it in the boxes below.',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    places: typeof places;
  }
}

export default places;
