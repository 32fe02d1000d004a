import type { Platform } from '../../platform/context.ts';
import type { Client } from '../../platform/http/client.ts';
import type { Logger } from '../../platform/log/logger.ts';

/** A request on the bare domain. */
export interface ConsoleScope {
  platform: Platform;
  client: Client;
  log: Logger;
  /** The address of the operator who is signed in. Null for a visitor and for the token. */
  operator: string | null;
}
