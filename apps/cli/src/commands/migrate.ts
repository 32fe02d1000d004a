import { withPlatform } from '../with-platform.ts';

export function migrate(): Promise<void> {
  return withPlatform(async () => console.log('The database is up to date.'));
}
