// Imports nothing. Problems are [status, text], as in ../messages.ts.
export const problems = {} as const;
export const fields = {
  place_unknown: 'There is no such place. It may just have been renamed or removed',
  place_slash: 'A place’s name cannot contain /',
  place_taken: 'Another place here has this name',
  place_supplied: 'This place comes from a plugin, and cannot be changed',
  places_full: 'One place can hold at most {{max}} others',
  level_repeated: 'Give each level a name of its own',
} as const;
