// Add `export * from '../<file>.ts'` lines here, and join your tenant-host endpoints in the type.
export * from '../property-traits.ts';

export type CategoriesWiring = Record<never, 'categories'>;
