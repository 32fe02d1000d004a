import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Answer,
  ApiClient,
  formWith,
  lostItem,
  lostPerson,
  type TestTenant,
} from '@reunion/testing';

const PAUSE_MS = 250;

export interface Acknowledged {
  id: string;
  /** A number in its comment that no other report has. */
  mark: string;
  photoIds: string[];
}

/** One tenant's clerk, who posts without a break. It keeps what the portal has acknowledged. */
export class Desk {
  readonly reports: Acknowledged[] = [];
  readonly invited: string[] = [];
  /** The status of every answer, and 0 for a connection that failed. */
  readonly statuses: number[] = [];
  /** The comments of all reports that a list has shown. */
  readonly seen = new Set<string>();
  private readonly clients: ApiClient[];
  private serial = 100_000;
  private turn = 0;
  private working: Promise<void> | undefined;
  private closing = new AbortController();

  constructor(
    readonly tenant: TestTenant,
    readonly portrait: Buffer,
    ports: number[],
  ) {
    const cookie = [...tenant.admin.cookies].map((pair) => pair.join('=')).join('; ');
    this.clients = ports.map((port) => new ApiClient(port, tenant.admin.host, { cookie }));
  }

  start(): void {
    this.closing = new AbortController();
    this.working = this.work(this.closing.signal);
  }

  /** Waits for the report that is being sent. */
  async stop(): Promise<void> {
    this.closing.abort();
    await this.working;
  }

  /** Sends it again under the same key until it is acknowledged, as the web app does. */
  async post(withPhoto: boolean, pauseMs = PAUSE_MS): Promise<Acknowledged> {
    const mark = String(++this.serial);
    const comment = `${this.tenant.slug} ${mark}`;
    const content = withPhoto
      ? { form: formWith('photos', [this.portrait], lostPerson({ comment })) }
      : { json: lostItem({ comment }) };
    for (;;) {
      const headers = { 'idempotency-key': `report-${mark}` };
      const answer = await this.call((client) =>
        client.call<{ id: string; photos: { id: string }[] }>('POST', '/reports', {
          ...content,
          headers,
        }),
      );
      if (answer) {
        const report = { id: answer.id, mark, photoIds: answer.photos.map(({ id }) => id) };
        this.reports.push(report);
        return report;
      }
      await sleep(pauseMs);
    }
  }

  private async work(closing: AbortSignal): Promise<void> {
    for (let round = 0; !closing.aborted; round++) {
      await this.post(round % 3 === 0);
      const list = await this.call((client) =>
        client.get<{ items: { comment: string }[] }>('/reports'),
      );
      for (const { comment } of list?.items ?? []) this.seen.add(comment);

      const email = `clerk${this.serial}@${this.tenant.slug}.example`;
      if (
        round % 3 === 1 &&
        (await this.call((client) => client.post('/invitations', { email, role: 'staff' })))
      ) {
        this.invited.push(email);
      }
      await sleep(PAUSE_MS);
    }
  }

  /** The API processes take turns, as behind a load balancer. Gives the body of a success. */
  private async call<Body>(
    send: (client: ApiClient) => Promise<Answer<Body>>,
  ): Promise<Body | undefined> {
    const client = this.clients[this.turn++ % this.clients.length] ?? this.tenant.admin;
    const answer = await send(client).catch(() => undefined);
    this.statuses.push(answer?.status ?? 0);
    return answer && answer.status < 300 ? answer.body : undefined;
  }
}
