import { type Outside, Unreachable } from '@reunion/plugin-sdk/server';
import { AddressRefused, type AddressGuard } from '../../platform/http/address-guard.ts';

function reasonOf(error: unknown): Unreachable['reason'] {
  if (error instanceof AddressRefused) return error.refusal;
  if (!(error instanceof Error)) return 'connection';

  const code = 'code' in error ? String(error.code) : '';
  if (error.name === 'TimeoutError' || /TIMED?_?OUT/.test(code)) return 'timeout';
  if (/CERT|SSL|TLS|SIGNATURE/.test(code)) return 'certificate';
  return reasonOf(error.cause);
}

function failedToConnect(error: unknown): boolean {
  // A host with several addresses gives one error for each.
  if (error instanceof AggregateError) return error.errors.every(failedToConnect);
  if (!(error instanceof Error)) return false;
  if (error instanceof AddressRefused) return true;
  if ('syscall' in error && error.syscall === 'connect') return true;
  const code = 'code' in error ? String(error.code) : '';
  return /CERT|SIGNATURE|UND_ERR_CONNECT_TIMEOUT/.test(code) || failedToConnect(error.cause);
}

export function createPluginOutside(guard: AddressGuard): Outside {
  return {
    check: (url) => guard.check(url),
    fetch: (url, request) =>
      guard.fetch(url, request).catch((error: unknown) => {
        throw new Unreachable(reasonOf(error), !failedToConnect(error));
      }),
  };
}
