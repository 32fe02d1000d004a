export type Service = 'database' | 'photo store' | 'vector index' | 'mail server';

/**
 * A service cannot be used just now, through no fault of the work that needed it. A request gets a
 * 503, and a job waits for the service without using up its tries.
 */
export class Outage extends Error {
  override name = 'Outage';

  constructor(service: Service, cause: unknown) {
    super(`The ${service} is not available`, { cause });
  }
}

/** For a promise's `catch`. By default every error counts as an outage. */
export function asOutageOf(
  service: Service,
  isOutage: (error: unknown) => boolean = () => true,
): (error: unknown) => never {
  return (error) => {
    throw error instanceof Outage || !isOutage(error) ? error : new Outage(service, error);
  };
}
