export type * from './context.ts';
export * from './inference.ts';
export type * from './jobs.ts';
export type * from './matching.ts';
export type * from './models.ts';
export type * from './places.ts';
export * from './plugin.ts';
export * from './problem.ts';
export * from './routes.ts';
