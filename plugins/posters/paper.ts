export const PAPERS = ['roll', 'a4'] as const;
export type Paper = (typeof PAPERS)[number];

export const LABELS_ON_A4 = 16;
/** Their ids travel in an address. */
export const MAX_LABELS = 100;
