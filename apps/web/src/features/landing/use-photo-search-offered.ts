import { hasRole } from '@reunion/contracts/roles';
import { usePortal } from '@reunion/plugin-sdk/web';

/** A portal that has turned photo search or people off, or keeps it for staff, must not speak of it. */
export function usePhotoSearchOffered(): boolean {
  const { plugins, subjects } = usePortal();
  return (
    subjects.includes('person') &&
    plugins.some(({ id, access }) => id === 'face-search' && hasRole('user', access))
  );
}
