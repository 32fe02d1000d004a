import { viewerQuery } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';
import { leadingTo } from '../accounts/destination.ts';

const ALERT_SETTINGS = '/profile#alerts';

/** By way of the sign-in for a visitor, since its guard would drop what follows the `#`. */
export function useAlertSettingsPath(): string {
  const user = useQuery(viewerQuery).data?.user;
  return user ? ALERT_SETTINGS : leadingTo('/signin', ALERT_SETTINGS);
}
