export { createApi } from './api.ts';
export { plugins } from './plugins.ts';
