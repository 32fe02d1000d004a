// These use no database server even when there is one, so CI runs them once.
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import {
  ApiClient,
  freePort,
  lostItem,
  PASSWORD,
  plainPhoto,
  ReunionProcess,
  settle,
} from '@reunion/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { run, services, started } from './testing/run-command.ts';

const NPM_START = fileURLToPath(new URL('../../../scripts/start.js', import.meta.url));

async function logOf(server: ReunionProcess): Promise<unknown[]> {
  await server.stop();
  return (server.output.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
}

describe('npm start', { timeout: 180_000 }, () => {
  it('runs the demo, keeps its data, refuses a second start, and closes the demo with DEMO off', async () => {
    const { env, port, dataDir } = await services({ embedded: true });
    const demo = () => new ApiClient(port, 'demo.localhost');

    const first = await started(new ReunionProcess([], env, NPM_START));
    const [, email, password] = /Sign in as +(\S+),.*\n +Password +(\S+)/.exec(first.output)!;
    const admin = await demo().signIn(email!, password!);
    const seeded = await admin.listReports();
    const sites = [
      await demo().get('/site'),
      await new ApiClient(port, 'lakeside.localhost').get('/site'),
    ];
    const signUp = { firstName: 'A', lastName: 'B', email: 'a@b.example', password: PASSWORD };
    expect(first.output).toContain(`http://demo.localhost:${port}`);
    expect(first.output).toContain(`http://localhost:${port}/console/set-up#`);
    expect(seeded.filter(({ comment }) => comment.includes('Fictional'))).toEqual(seeded);
    expect(sites[0]!.body.theme).not.toEqual(sites[1]!.body.theme);
    expect((await demo().post('/sign-ups', signUp)).body.mailFolder).toBe(`${dataDir}/mail`);
    const report = await admin.postReport(lostItem(), [await plainPhoto()]);

    const second = new ReunionProcess([], { ...env, PORT: String(await freePort()) }, NPM_START);
    expect(await second.exited).toBe(1);
    expect(second.output).toMatch(/^The data folder .* is in use by another Reunion process.*\n$/);

    expect(await first.stop()).toBe(0);
    const again = await started(new ReunionProcess([], env, NPM_START));
    expect(await admin.listReports()).toEqual([report, ...seeded]);
    expect((await demo().fetch('GET', report.photos[0]!.url)).status).toBe(200);

    await again.stop();
    const closed = await started(new ReunionProcess([], { ...env, DEMO: 'off' }, NPM_START));
    expect((await demo().post('/sessions', { email, password })).body.code).toBe('unknown_portal');
    expect(closed.output).not.toContain(password);
    // With no demo and no terminal it is a server, whose log a program reads.
    expect(await logOf(closed)).toContainEqual(expect.objectContaining({ msg: 'Stopping' }));
  });

  it('says in a few plain lines what it does without, when the hub refuses or hangs up', async () => {
    const hub = createHttpServer((request, response) => {
      if (request.url?.includes('opencv')) response.writeHead(403).end();
      else response.destroy();
    });
    const hubPort = await freePort();
    await once(hub.listen(hubPort, '127.0.0.1'), 'listening');
    onTestFinished(() => void hub.close());
    const { env, port } = await services({ embedded: true });
    const models = { FACE_ENGINE: 'auto', ITEM_SEARCH_MODELS: 'descriptions' };
    const settings = { ...env, ...models, HF_ENDPOINT: `http://127.0.0.1:${hubPort}` };

    const first = await started(new ReunionProcess([], settings, NPM_START));
    const demo = new ApiClient(port, 'demo.localhost');
    await settle(await demo.signIn('admin@demo.example', 'reunion-demo'), 120_000);
    await first.stop();

    const said = first.output.slice(first.output.indexOf('Starting Reunion'));
    const lines = said.split('\n').filter(Boolean);
    expect(lines.filter((line) => /Note|Error/.test(line)).toSorted()).toEqual([
      '  Note: Item search goes on without comparing descriptions',
      expect.stringContaining('Note: Photo search will use the less accurate offline engine'),
    ]);
    expect(said).toContain('status 403');
    expect(first.output).not.toMatch(/[{}]|^\s+at /m);
    expect(lines.length).toBeLessThan(22);
  });

  it('says that the port is busy', async () => {
    const { env, port } = await services({ embedded: true });
    const squatter = createServer().listen(port, '127.0.0.1');
    await once(squatter, 'listening');
    onTestFinished(() => void squatter.close());

    const refused = new ReunionProcess([], env, NPM_START);
    expect({ code: await refused.exited, output: refused.output }).toEqual({
      code: 1,
      output: `Port ${port} is already in use. Stop the program that holds it, or set PORT to another.\n`,
    });
  });
});

describe('reunion', { timeout: 180_000 }, () => {
  it('lists its commands', async () => {
    const { output } = await run(['--help']);

    expect(output.match(/^ {2}[a-z]+/gm)!.map((name) => name.trim())).toEqual([
      'start',
      'api',
      'worker',
      'migrate',
      'tenant',
      'operator',
      'reindex',
      'backup',
      'restore',
      'help',
    ]);
  });

  it('names a bad setting, and a database that does not answer', async () => {
    const unreachable = {
      DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/db`,
      SECRET_KEY: 'k'.repeat(32),
    };

    expect(await run(['start'], { PORT: 'x' })).toEqual({
      code: 1,
      output: 'These settings are not valid:\n  PORT: Enter a number\n',
    });
    expect(await run(['migrate'], unreachable)).toEqual({
      code: 1,
      output: expect.stringMatching(
        /^Cannot connect to the database at DATABASE_URL: .*ECONNREFUSED[^@]*$/,
      ),
    });
  });
});
