export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/**
 * The time for every rule that depends on it. Tests stand in for `now`. They cannot fake `Date`
 * itself, since the embedded database and the queue read that too.
 */
export const clock = {
  now: (): Date => new Date(),
  in: (ms: number): Date => new Date(clock.now().getTime() + ms),
  ago: (ms: number): Date => clock.in(-ms),
};

/** Stops the clock at a time in the past, for the whole process. Nothing else may run meanwhile. */
export async function backdated<Result>(time: Date, work: () => Promise<Result>): Promise<Result> {
  const { now } = clock;
  clock.now = () => new Date(time);
  try {
    return await work();
  } finally {
    clock.now = now;
  }
}
