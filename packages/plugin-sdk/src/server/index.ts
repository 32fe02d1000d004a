export type { Viewer } from '@reunion/contracts';
export {
  type ImageResponse,
  invalidField,
  Problem,
  type RateLimit,
  type UploadedFile,
} from '@reunion/contracts/server';
export * from './callback-key.ts';
export type * from './callers.ts';
export type * from './context.ts';
export * from './cosine.ts';
export * from './fair-queue.ts';
export * from './gsm.ts';
export type * from './import-format.ts';
export * from './inference.ts';
export * from './inquiry.ts';
export type * from './jobs.ts';
export type * from './matching.ts';
export type * from './models.ts';
export * from './outside.ts';
export type * from './places.ts';
export * from './plugin.ts';

export * from './same-secret.ts';
export * from './settings.ts';
export type * from './texts.ts';
export * from './wording.ts';
