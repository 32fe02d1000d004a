// Add `export * from '../<file>.ts'` lines here, and join your tenant-host endpoints in the type.
export type BrandingWiring = Record<never, 'branding'>;
