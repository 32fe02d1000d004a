export type { ModelCache, ModelFile } from './models.ts';
