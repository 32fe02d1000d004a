import type { Audience, Direction, Outcome, ReportStatus } from '@reunion/contracts';
import type { Choices } from './read-choice.ts';

// Without capitals or accents, as `readChoice` compares them.

export const DIRECTIONS: Choices<Direction> = {
  lost: 'missing, perdu, perdue, disparu, disparue, cyabuze, yabuze, ibyabuze',
  found: 'trouve, trouvee, cyabonetse, yabonetse, ibyabonetse',
};

export const STATUSES: Choices<ReportStatus> = {
  open: 'unclaimed, en cours, ouvert, rirafunguye',
  pending: 'awaiting review, a verifier, bitegereje isuzuma',
  resolved: 'closed, returned, claimed, collected, resolu, rendu, ryakemutse',
  hidden: 'masque, rirahishe',
  expired: 'expire, ryarengeje igihe',
};

export const OUTCOMES: Choices<Outcome> = {
  returned: 'returned to its owner, rendu',
  reunited: 'a retrouve les siens',
  'declines-contact': 'does not want contact',
  withdrawn: 'report withdrawn, retire',
  disposed: 'disposed of, detruit',
  deceased: 'died, dead, decede, decedee, yapfuye',
  transferred: 'transfere, transferee, yimuwe',
};

export const AUDIENCES: Choices<Audience> = {
  public: 'everyone, tout le monde, abantu bose',
  members: 'signed-in people, les personnes connectees, abinjiye muri konti',
  staff: 'staff only, le personnel seulement, abakozi gusa',
};
