import { Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from './db/database.ts';
import { LANES } from './jobs/job.ts';

/** No label names a tenant or holds anything that a user wrote. */
export interface Metrics {
  registry: Registry;
  requests: Histogram<'method' | 'route' | 'status'>;
  jobs: Histogram<'name' | 'outcome'>;
  /** In Prometheus's text format. */
  read(): Promise<string>;
}

interface LaneDepth {
  lane: string;
  pending: number;
  failed: number;
  waited: number;
}

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60];

export function createMetrics(db: Database): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const byLane = (name: string, help: string) =>
    new Gauge({ name, help, labelNames: ['lane'], registers });
  const gauges = [
    ['pending', byLane('reunion_jobs_pending', 'Unfinished jobs, of all tenants')],
    ['failed', byLane('reunion_jobs_failed', 'Jobs that have used up their tries')],
    [
      'waited',
      byLane('reunion_jobs_waiting_seconds', 'How long the first job in line has been due'),
    ],
  ] as const;
  const databaseUp = new Gauge({
    name: 'reunion_database_up',
    help: 'Whether the database answered this scrape',
    registers,
  });

  return {
    registry,
    requests: new Histogram({
      name: 'reunion_request_duration_seconds',
      help: 'Time until an answer begins',
      labelNames: ['method', 'route', 'status'],
      buckets: SECONDS,
      registers,
    }),
    jobs: new Histogram({
      name: 'reunion_job_duration_seconds',
      help: 'Time of each try of a job',
      labelNames: ['name', 'outcome'],
      buckets: SECONDS,
      registers,
    }),
    async read() {
      const depths = await db
        .lookUp<LaneDepth>(null, 'select * from outbox_depth()', [])
        .catch(() => undefined);
      databaseUp.set(depths ? 1 : 0);
      for (const [field, gauge] of gauges) {
        gauge.reset();
        for (const lane of depths ? Object.keys(LANES) : []) {
          gauge.set({ lane }, depths?.find((depth) => depth.lane === lane)?.[field] ?? 0);
        }
      }
      return registry.metrics();
    },
  };
}
