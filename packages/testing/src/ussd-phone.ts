import { randomUUID } from 'node:crypto';
import { segmentsOf, toGsm } from '@reunion/plugin-sdk/server';
import { type Answer, bodyOf } from './api-client.ts';
import { newNumber } from './handset.ts';
import type { TestTenant } from './test-tenant.ts';

export function ussdSecretOf({ slug }: TestTenant): string {
  return `ussd-secret-of-${slug}`;
}

export async function turnOnUssd(tenant: TestTenant): Promise<void> {
  const settings = { secret: ussdSecretOf(tenant) };
  bodyOf(await tenant.admin.put('/tenant/plugins/ussd', { enabled: true, settings }));
}

export function postUssd(
  tenant: TestTenant,
  fields: Record<string, string>,
  secret = ussdSecretOf(tenant),
): Promise<Answer<unknown>> {
  return tenant.visitor.call('POST', `/plugins/ussd/sessions/${secret}`, {
    raw: String(new URLSearchParams({ serviceCode: '*384#', networkCode: '63510', ...fields })),
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  });
}

/** A handset and its gateway. It throws on any answer that a handset could not show. */
export class UssdPhone {
  /** Every screen that it has shown, with the prefix. */
  readonly screens: string[] = [];
  private sessionId = '';
  private answers: string[] = [];

  constructor(
    private readonly tenant: TestTenant,
    readonly number = newNumber(),
  ) {}

  get screen(): string {
    return this.screens.at(-1) ?? '';
  }

  /** Begins a new session, and gives these answers one step at a time. */
  async dial(...answers: (string | RegExp)[]): Promise<string> {
    this.sessionId = randomUUID();
    this.answers = [];
    await this.sendStep();
    return this.answer(...answers);
  }

  /** A pattern picks the option that it matches, on this page or a later one. */
  async answer(...answers: (string | RegExp)[]): Promise<string> {
    for (const answer of answers) {
      if (!this.screen.startsWith('CON ')) throw new Error(`It has ended: ${this.screen}`);
      const typed = typeof answer === 'string' ? answer : await this.numberOf(answer);
      this.answers.push(typed);
      await this.sendStep();
    }
    return this.screen;
  }

  /** Called again, it is a gateway's retry. `typed` goes along without being kept. */
  async sendStep(...typed: string[]): Promise<string> {
    const { sessionId, number: phoneNumber } = this;
    const text = [...this.answers, ...typed].join('*');
    const { status, headers, bytes } = await postUssd(this.tenant, {
      sessionId,
      phoneNumber,
      text,
    });
    const screen = bytes.toString();
    const isText = status === 200 && headers['content-type']?.startsWith('text/plain');
    const fits = screen.length <= 160 && toGsm(screen) === screen && segmentsOf(screen) === 1;
    if (!isText || !fits || !/^(CON|END) \S/.test(screen))
      throw new Error(`No screen (${status}, ${screen.length} characters): ${screen}`);
    this.screens.push(screen);
    return screen;
  }

  private async numberOf(label: RegExp): Promise<string> {
    const options = this.screen.split('\n').filter((line) => /^\d /.test(line));
    const wanted = options.find((line) => label.test(line.slice(2)));
    if (wanted) return wanted.charAt(0);
    if (!options.some((line) => line.startsWith('9 ')))
      throw new Error(`${String(label)} is not on: ${this.screen}`);
    await this.answer('9');
    return this.numberOf(label);
  }
}
