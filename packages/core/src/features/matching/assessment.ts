import type { Band, Language, Likeness } from '@reunion/contracts';

/** What a comparison of two reports came to. It is stored, so it holds codes and no sentences. */
export interface Assessment {
  score: number;
  band: Band;
  evidence: unknown[];
}

export function describeAssessment({ score, band }: Assessment, _language: Language): Likeness {
  return { score, band, reasons: [], doubts: [] };
}
