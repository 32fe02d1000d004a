import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './test-services.ts';
import { waitFor } from './wait-for.ts';

/** Where Debian's `kannel` and `kannel-extras` are unpacked, or installed. */
const ROOT = process.env.TEST_KANNEL_DIR ?? '/';
const PROGRAMS = {
  bearerbox: join(ROOT, 'usr/sbin/bearerbox'),
  smsbox: join(ROOT, 'usr/sbin/smsbox'),
  fakesmsc: join(ROOT, 'usr/lib/kannel/test/fakesmsc'),
};
type Program = keyof typeof PROGRAMS;

export const HAS_KANNEL = Object.values(PROGRAMS).every((path) => existsSync(path));

const USER = { username: 'reunion', password: 'p&ss w%rd+é' };

type Ports = Record<'admin' | 'boxes' | 'sendsms' | 'network' | 'deadNetwork', number>;

export interface Segment {
  from: string;
  to: string;
  text: string;
  /** It has the header by which a phone joins the segments of a long text. */
  isPart: boolean;
}

/**
 * Numbers that start with +25078 reach fakesmsc. Those with +25072 wait for a network that never
 * connects, and no others have a route. Kannel cannot resolve `acme.localhost`, so the portal is
 * named as its proxy: it then gets each call, with the right Host header.
 */
function configure(ports: Ports, portalPort: number, lines: string): string {
  const [, smsbox, user, service] = lines.split(/^#.*$/m);
  return `group = core
admin-interface = 127.0.0.1
admin-port = ${ports.admin}
admin-password = admin
smsbox-interface = 127.0.0.1
smsbox-port = ${ports.boxes}
sms-resend-freq = 1
sms-outgoing-queue-limit = 1
http-proxy-host = 127.0.0.1
http-proxy-port = ${portalPort}

group = smsc
smsc = fake
smsc-id = network
our-host = 127.0.0.1
port = ${ports.network}
allowed-prefix = +25078

group = smsc
smsc = fake
smsc-id = dead-network
our-host = 127.0.0.1
port = ${ports.deadNetwork}
allowed-prefix = +25072

group = smsbox
bearerbox-host = 127.0.0.1
sendsms-interface = 127.0.0.1
sendsms-port = ${ports.sendsms}${smsbox}
group = sendsms-user
username = ${USER.username}
password = "${USER.password}"${user}${service}`;
}

function segmentsIn(output: string): Segment[] {
  const lines = output.matchAll(/Got message \d+: <(\S+) (\S+) (text|udh \S+ data) (.*)>$/gm);
  return Array.from(lines, ([, from = '', to = '', form, text = '']) => {
    const isPart = form !== 'text';
    return {
      from,
      to,
      isPart,
      text: isPart ? decodeURIComponent(text.replaceAll('+', ' ')) : text,
    };
  });
}

/** A real Kannel on loopback, with fakesmsc as the mobile network. */
export class TestKannel {
  /** What each program has printed, in all of its runs. */
  readonly output = { bearerbox: '', smsbox: '', fakesmsc: '' };
  private readonly running = new Map<Program, { child: ChildProcess; ended: Promise<unknown> }>();

  private constructor(
    private readonly folder: string,
    private readonly ports: Ports,
  ) {}

  /** Starts nothing yet. */
  static async create(): Promise<TestKannel> {
    if (!HAS_KANNEL)
      throw new Error(`Kannel is not in ${ROOT}. See docs/developer/development.md.`);
    const free = new Set<number>();
    while (free.size < 5) free.add(await freePort());
    const [admin = 0, boxes = 0, sendsms = 0, network = 0, deadNetwork = 0] = free;
    const folder = await mkdtemp(join(tmpdir(), 'reunion-kannel-'));
    return new TestKannel(folder, { admin, boxes, sendsms, network, deadNetwork });
  }

  /** For the plugin. */
  get settings(): Record<'url' | 'username' | 'password' | 'sender', string> {
    return { url: `http://127.0.0.1:${this.ports.sendsms}`, ...USER, sender: '8080' };
  }

  /** `lines` are those that the plugin tells its admin to add. */
  configure(portalPort: number, lines: string): Promise<void> {
    return writeFile(join(this.folder, 'kannel.conf'), configure(this.ports, portalPort, lines));
  }

  async start(): Promise<void> {
    await this.run('bearerbox', ['kannel.conf'], 'Start-up done');
    await this.run('smsbox', ['kannel.conf'], 'Connected to bearerbox');
    await this.connectNetwork();
  }

  /** As in a power cut. */
  async stop(): Promise<void> {
    for (const program of ['smsbox', 'bearerbox', 'fakesmsc'] as const) await this.kill(program);
  }

  async remove(): Promise<void> {
    await this.stop();
    await rm(this.folder, { recursive: true, force: true });
  }

  connectNetwork(): Promise<void> {
    return this.runNetwork(0, 'unsent');
  }

  async disconnectNetwork(): Promise<void> {
    await this.kill('fakesmsc');
    await waitFor('Kannel to miss the network', async () => !(await this.isOnline()));
  }

  /** Kannel then gives up on the texts that it has accepted for that network. */
  async removeDeadNetwork(): Promise<void> {
    await this.admin('remove-smsc', '&smsc=dead-network');
  }

  /** Sends a text from a phone, in UCS-2 if it is not in ASCII. */
  async reply(from: string, text: string): Promise<void> {
    const wide = Buffer.from(text, 'utf16le').swap16().toString('hex').replaceAll(/../g, '%$&');
    const content = /^[ -~]*$/.test(text) ? `text ${text}` : `ucs2 ${wide}`;
    await this.disconnectNetwork();
    await this.runNetwork(1, `${from} ${this.settings.sender} ${content}`);
  }

  segmentsTo(phone: string): Segment[] {
    return segmentsIn(this.output.fakesmsc).filter(({ to }) => to === phone);
  }

  private async admin(command: string, query = ''): Promise<string> {
    const url = `http://127.0.0.1:${this.ports.admin}/${command}.txt?password=admin${query}`;
    return (await fetch(url, { headers: { connection: 'close' } })).text();
  }

  private async isOnline(): Promise<boolean> {
    return (await this.admin('status')).includes(`FAKE:${this.ports.network} (online`);
  }

  private async runNetwork(count: number, message: string): Promise<void> {
    const options = ['-H', '127.0.0.1', '-r', `${this.ports.network}`, '-m', `${count}`];
    await this.run('fakesmsc', [...options, message], 'fakesmsc starting');
    await waitFor('the network to connect', () => this.isOnline());
  }

  private async run(program: Program, args: string[], whenReady: string): Promise<void> {
    const from = this.output[program].length;
    const child = spawn(PROGRAMS[program], args, {
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.running.set(program, { child, ended: once(child, 'close') });
    child.stderr.setEncoding('utf8').on('data', (text: string) => (this.output[program] += text));

    await waitFor(`${program} to start`, () => {
      const said = this.output[program].slice(from);
      if (child.exitCode !== null || child.signalCode) throw new Error(`It has ended:\n${said}`);
      return said.includes(whenReady);
    });
  }

  private async kill(program: Program): Promise<void> {
    const { child, ended } = this.running.get(program) ?? {};
    this.running.delete(program);
    child?.kill('SIGKILL');
    await ended;
  }
}
