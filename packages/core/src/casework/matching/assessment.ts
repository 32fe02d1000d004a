import type { Language, Likeness } from '@reunion/contracts';
import type { Assessment, Evidence } from '../../model/evidence.ts';
import { en } from './texts/en.ts';
import type { EvidenceTexts } from './texts/evidence-texts.ts';
import { fr } from './texts/fr.ts';
import { rw } from './texts/rw.ts';

const TEXTS: Record<Language, EvidenceTexts> = { en, fr, rw };

function describeEvidence(evidence: Evidence, language: Language): string {
  const { findings, attributes, labels } = TEXTS[language];
  if (evidence.code === 'signal') return evidence.reason[language];
  if (!('label' in evidence)) return findings[evidence.code];
  const { code, label, translations } = evidence;
  return attributes[code](translations?.[language] ?? labels.get(label) ?? label);
}

/** The weightiest reason and the weightiest doubt come first. */
export function describeAssessment(assessment: Assessment, language: Language): Likeness {
  const { score, band, evidence } = assessment;
  const sorted = evidence.toSorted((a, b) => Math.abs(b.bits) - Math.abs(a.bits));
  const describe = (findings: Evidence[]): string[] =>
    findings.map((finding) => describeEvidence(finding, language));

  return {
    score,
    band,
    reasons: describe(sorted.filter(({ bits }) => bits > 0)),
    doubts: describe(sorted.filter(({ bits }) => bits < 0)),
  };
}
