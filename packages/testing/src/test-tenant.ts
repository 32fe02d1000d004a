import type { TenantView, UserView } from '@reunion/contracts';
import { ApiClient, bodyOf } from './api-client.ts';
import { readMail } from './mailbox.ts';
import { OPERATOR_TOKEN, type TestServices } from './test-services.ts';
import { waitFor } from './wait-for.ts';

export const PASSWORD = 'correct horse battery';

type Place = Pick<TestServices, 'port' | 'dataDir'>;
export type Account = ApiClient & { id: string; email: string };

export function operatorOf({ port }: Place): ApiClient {
  return new ApiClient(port, 'localhost', { authorization: `Bearer ${OPERATOR_TOKEN}` });
}

/** A tenant that is set up through the API alone, as its operator and people would do it. */
export class TestTenant {
  private accounts = 0;

  private constructor(
    private readonly place: Place,
    readonly id: string,
    readonly slug: string,
    readonly admin: ApiClient,
  ) {}

  static async create(place: Place, slug: string, details: object = {}): Promise<TestTenant> {
    const email = `admin@${slug}.example`;
    const admin = { email, password: PASSWORD, firstName: 'Test', lastName: 'Admin' };
    const tenant = { slug, name: `The ${slug} portal`, admin, ...details };
    const { id } = bodyOf(await operatorOf(place).post<TenantView>('/tenants', tenant));
    const client = await new ApiClient(place.port, `${slug}.localhost`).signIn(email, PASSWORD);
    return new TestTenant(place, id, slug, client);
  }

  /** A new browser each time. */
  get visitor(): ApiClient {
    return new ApiClient(this.admin.port, this.admin.host);
  }

  async signUp(role: UserView['role'] = 'user'): Promise<Account> {
    const client = this.visitor;
    const email = `${role}${++this.accounts}@${this.slug}.example`;
    bodyOf(
      await client.post('/sign-ups', {
        firstName: 'Test',
        lastName: 'Person',
        email,
        password: PASSWORD,
      }),
    );
    const { code } = await readMail(this.place.dataDir, email);
    const { user } = bodyOf(
      await client.post<{ user: UserView }>('/pending-code/verify', { code }),
    );
    if (role !== 'user') bodyOf(await this.admin.patch(`/users/${user.id}`, { role }));
    return Object.assign(client, { id: user.id, email });
  }

  async jobs(): Promise<{ pending: number; failed: number }> {
    return bodyOf(await this.admin.get('/jobs/summary'));
  }

  settle(timeoutMs?: number): Promise<void> {
    return settle(this.admin, timeoutMs);
  }
}

/** Waits until all of a tenant's background work is done, and throws if any of it failed. */
export async function settle(admin: ApiClient, timeoutMs?: number): Promise<void> {
  const idle = async (): Promise<boolean> => bodyOf(await admin.get('/jobs/summary')).pending === 0;
  await waitFor('background work', idle, timeoutMs);
  const failed = bodyOf(await admin.get<{ items: unknown[] }>('/jobs/failed')).items;
  if (failed.length > 0) throw new Error(`Jobs failed: ${JSON.stringify(failed)}`);
}
