// For a worker that runs from source, whose thread does not inherit the TypeScript loader.
// In the bundle, serve-inference.ts takes this file's name.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./serve-inference.ts');
