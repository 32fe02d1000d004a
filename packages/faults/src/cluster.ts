import { createTestServices, freePort, ReunionProcess, type TestServices } from '@reunion/testing';
import { type Link, type LinkState, openLink } from './link.ts';
import { BUCKET, LOOPBACK, type Servers } from './servers.ts';

export type Service = 'database' | 'index' | 'photos' | 'mail';

/** One process, as on a machine of its own: it shares no folder, and has its own links. */
export class Member {
  process: ReunionProcess;

  constructor(
    private readonly command: 'api' | 'worker',
    readonly env: Record<string, string>,
    readonly links: Record<Service, Link>,
  ) {
    this.process = this.launch();
  }

  get port(): number {
    return Number(this.env.PORT);
  }

  /** Starts it again at once, as a supervisor would. */
  async restart(signal: NodeJS.Signals): Promise<number | null> {
    const code = await this.process.stop(signal);
    this.process = this.launch();
    return code;
  }

  private launch(): ReunionProcess {
    return new ReunionProcess([this.command], this.env);
  }
}

export interface Cluster {
  services: TestServices;
  apis: [Member, Member];
  workers: [Member, Member];
  /** Sets every process's link to a service. */
  set(service: Service, state: LinkState): void;
  /** Throws if a process has ended. */
  ready(): Promise<unknown>;
  stop(): Promise<void>;
}

/** All four processes start at once, on an empty database. */
export async function startCluster(servers: Servers, indexUrl: string): Promise<Cluster> {
  const services = await createTestServices({ server: servers.postgres.url });

  async function join(command: 'api' | 'worker'): Promise<Member> {
    const links = {
      database: await openLink(servers.postgres.port),
      index: await openLink(Number(new URL(indexUrl).port)),
      photos: await openLink(servers.seaweed.port),
      mail: await openLink(servers.mailpit.port),
    };
    const port = await freePort();
    const env = {
      ...services.env,
      ...BUCKET,
      PORT: String(port),
      METRICS_PORT: String(await freePort()),
      PUBLIC_URL: 'http://localhost',
      DATA_DIR: `${services.dataDir}/${port}`,
      DATABASE_URL: Object.assign(new URL(services.env.DATABASE_URL ?? ''), {
        port: links.database.port,
      }).href,
      REDIS_URL: `redis://${LOOPBACK}:${servers.valkey.port}`,
      QDRANT_URL: `http://${LOOPBACK}:${links.index.port}`,
      S3_ENDPOINT: `http://${LOOPBACK}:${links.photos.port}`,
      SMTP_URL: `smtp://${LOOPBACK}:${links.mail.port}`,
    };
    return new Member(command, env, links);
  }

  const apis = await Promise.all([join('api'), join('api')]);
  const workers = await Promise.all([join('worker'), join('worker')]);
  const members = [...apis, ...workers];
  return {
    services,
    apis,
    workers,
    set: (service, state) => members.forEach(({ links }) => links[service].become(state)),
    ready: () => Promise.all(members.map(({ process }) => process.ready())),
    async stop() {
      await Promise.all(members.map(({ process }) => process.stop('SIGKILL')));
      for (const link of members.flatMap(({ links }) => Object.values(links))) link.close();
      await services.remove();
    },
  };
}
