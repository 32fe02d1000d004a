import type { FaceModelId } from './face-models.ts';

export type Band = 'strong' | 'possible' | 'weak';

export function bandOf(model: FaceModelId, score: number, gallerySize: number): Band {
  const strong = (model === 'dlib-resnet' ? 0.92 : 0.36) + 0.01 * Math.log10(gallerySize);
  if (score >= strong) return 'strong';
  return score >= strong - 0.02 ? 'possible' : 'weak';
}
