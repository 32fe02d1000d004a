const en = {
  waiting: 'Waiting for a model to be chosen.',
  inUse: (model: string, engine: string) => `Using ${model} (${engine} engine).`,
  changing: (model: string) => `Indexing the photos again with ${model}.`,
  indexed: (count: number) => `Faces indexed: ${count}.`,
  hubIsBetter: 'The hub engine finds more people.',
  noIndex: 'The index of faces does not answer.',
};
export type HealthTexts = typeof en;

// Machine-translated. See docs/developer/languages.md.
const fr: HealthTexts = {
  waiting: 'En attente du choix d’un modèle.',
  inUse: (model, engine) => `Modèle ${model} (moteur ${engine}).`,
  changing: (model) => `Les photos sont réindexées avec ${model}.`,
  indexed: (count) => `Visages indexés : ${count}.`,
  hubIsBetter: 'Le moteur hub retrouve plus de personnes.',
  noIndex: 'L’index des visages ne répond pas.',
};

const rw: HealthTexts = {
  waiting: 'Hategerejwe ko moderi ihitwamo.',
  inUse: (model, engine) => `Hakoreshwa ${model} (moteri ${engine}).`,
  changing: (model) => `Amafoto ari kongera gupimwa na ${model}.`,
  indexed: (count) => `Amasura yapimwe: ${count}.`,
  hubIsBetter: 'Moteri hub ibona abantu benshi kurushaho.',
  noIndex: 'Ububiko bw’amasura ntibusubiza.',
};

export const HEALTH_TEXTS = { en, fr, rw };
