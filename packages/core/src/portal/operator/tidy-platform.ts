import { clock } from '../../platform/clock.ts';
import type { Platform } from '../../platform/context.ts';

export async function tidyPlatform({ db }: Platform): Promise<void> {
  for (const table of ['operator_sessions', 'operator_links', 'portal_requests']) {
    await db.query(`delete from ${table} where expires_at <= $1`, [clock.now()]);
  }
}
