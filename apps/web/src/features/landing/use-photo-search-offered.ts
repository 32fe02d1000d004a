import { usePortal } from '@reunion/plugin-sdk/web';

/** A portal that has turned photo search or people off must not speak of it. */
export function usePhotoSearchOffered(): boolean {
  const { plugins, subjects } = usePortal();
  return subjects.includes('person') && plugins.some(({ id }) => id === 'face-search');
}
