export * from './problem.ts';
export * from './routes.ts';
