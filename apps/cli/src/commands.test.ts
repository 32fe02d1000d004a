import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import {
  ApiClient,
  createTestServices,
  freePort,
  lostItem,
  lostPerson,
  PASSWORD,
  plainPhoto,
  readMail,
  ReunionProcess,
  samplePortrait,
  searchByPhoto,
  settle,
  startPortalProcess,
  TestTenant,
} from '@reunion/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startQdrantTestServer } from '../../../packages/core/src/platform/vectors/testing/qdrant-test-server.ts';

const NPM_START = fileURLToPath(new URL('../../../scripts/start.js', import.meta.url));

async function run(args: string[], env: Record<string, string> = {}) {
  const command = new ReunionProcess(args, env);
  return { code: await command.exited, output: command.output };
}

/** Finishers run last to first, so the process stops before its data is removed. */
function started(command: ReunionProcess) {
  onTestFinished(() => command.stop().then(() => {}));
  return command.ready();
}

async function services(options?: { embedded: boolean }) {
  const created = await createTestServices(options);
  onTestFinished(() => created.remove());
  return created;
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
  });

  it('says that the port is busy', async () => {
    const { env, port } = await services({ embedded: true });
    const squatter = createServer().listen(port, '127.0.0.1');
    await once(squatter, 'listening');
    onTestFinished(() => void squatter.close());

    expect(await run(['start'], env)).toEqual({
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
      'reindex',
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

  it('has no demo, creates a tenant and fills an empty Qdrant while the portal runs', async () => {
    const qdrant = await startQdrantTestServer();
    onTestFinished(() => qdrant.stop());
    const portal = await startPortalProcess();
    onTestFinished(() => portal.stop());

    const create = [
      'tenant',
      'create',
      'police',
      '--name',
      'Police',
      '--admin-email',
      'Chief@police.example',
    ];
    const created = await run(create, portal.env);
    const password = /Password: (\S+)/.exec(created.output)![1]!;
    const admin = await new ApiClient(portal.port, 'police.localhost').signIn(
      'chief@police.example',
      password,
    );
    expect(await run(create, portal.env)).toEqual({
      code: 1,
      output: expect.stringContaining('slug: This subdomain is taken'),
    });
    expect((await run(['tenant', 'list'], portal.env)).output).toBe(
      `police\t${portal.url('police')}\tPolice\n`,
    );

    const { id } = await admin.postReport(lostPerson(), [await samplePortrait(0)]);
    await settle(admin);
    await portal.process.stop();
    const env = { ...portal.env, QDRANT_URL: qdrant.url };
    portal.process = await new ReunionProcess(['start'], env).ready();
    const nearest = async () =>
      (await searchByPhoto(admin, await samplePortrait(0, 'other'))).faces[0]!.candidates;
    expect(await nearest()).toEqual([]);

    expect(await run(['reindex'], env)).toEqual({
      code: 0,
      output: 'police: face-search.dlib-resnet, reports: 1\n',
    });
    expect(await nearest()).toMatchObject([{ reportId: id, band: 'strong' }]);
  });

  it.skipIf(!process.env.TEST_DATABASE_URL)(
    'runs the API and the worker apart, started together on an empty database',
    async () => {
      const place = await services();
      const { MIGRATION_DATABASE_URL: _, ...withoutOwner } = place.env;
      const [, worker] = await Promise.all([
        started(new ReunionProcess(['api'], place.env)),
        started(new ReunionProcess(['worker'], place.env)),
      ]);
      await worker.stop();
      const tenant = await TestTenant.create(place, 'apart');
      await tenant.visitor.post('/password-resets', {
        email: 'admin@apart.example',
        password: PASSWORD,
      });
      const { id } = await tenant.admin.postReport(lostPerson(), [await samplePortrait(0)]);

      await started(new ReunionProcess(['worker'], withoutOwner));
      await tenant.settle();

      const { faces } = await searchByPhoto(tenant.admin, await samplePortrait(0, 'other'));
      expect(faces[0]!.candidates[0]!.reportId).toBe(id);
      expect((await readMail(place.dataDir, 'admin@apart.example')).text).toContain(
        `http://apart.localhost:${place.port}/`,
      );
    },
  );
});
