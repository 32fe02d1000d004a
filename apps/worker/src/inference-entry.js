// A thread does not inherit the TypeScript loader of the process that starts it.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./serve-inference.ts');
