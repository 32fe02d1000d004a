import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { NoSuchKey, paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import pLimit from 'p-limit';
import type { Config } from '../config/config.ts';
import { asOutageOf } from '../outage.ts';
import { StartupError } from '../startup-error.ts';
import type { FileStore } from './file-store.ts';

/** Two tries of a store that has gone silent end within seconds, since a person may be waiting. */
const PATIENCE = { connectionTimeout: 2000, socketTimeout: 3000 };
const DELETES_AT_ONCE = 16;
const PART_BYTES = 2 ** 20;

const outage = asOutageOf('photo store');

function clientFor(config: Config): S3 {
  // On Node 20 the library would print a notice into the JSON log.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  return new S3({
    endpoint: config.S3_ENDPOINT,
    region: config.S3_REGION,
    forcePathStyle: config.S3_FORCE_PATH_STYLE ?? config.S3_ENDPOINT !== undefined,
    credentials: {
      accessKeyId: config.S3_ACCESS_KEY_ID ?? '',
      secretAccessKey: config.S3_SECRET_ACCESS_KEY ?? '',
    },
    // Otherwise it may ask the cloud's metadata address where it runs.
    defaultsMode: 'standard',
    // Many compatible stores refuse the checksums that the library adds by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: PATIENCE,
    maxAttempts: 2,
  });
}

/** A store that is down does not stop a start, but one that says the settings are wrong does. */
async function refuseWrongSettings(s3: S3, Bucket: string): Promise<void> {
  await s3.listObjectsV2({ Bucket, MaxKeys: 1 }).catch((error: unknown) => {
    if (!(error instanceof S3ServiceException) || error.$fault !== 'client') return;
    throw new StartupError(
      `The photo store refuses S3_BUCKET (${error.name}). Check that the bucket exists, and check S3_REGION and the keys.`,
    );
  });
}

export async function openS3Store(config: Config, Bucket: string): Promise<FileStore> {
  const s3 = clientFor(config);
  await refuseWrongSettings(s3, Bucket);

  const at = (tenantId: string, name: string) => ({ Bucket, Key: `${tenantId}/${name}` });
  async function read(tenantId: string, name: string, Range?: string): Promise<Buffer> {
    const { Body } = await s3.getObject({ ...at(tenantId, name), Range });
    if (!(Body instanceof Readable)) throw new Error('The store sent no content');
    return buffer(Body);
  }
  async function* pages(tenantId: string): AsyncIterable<string[]> {
    const Prefix = `${tenantId}/`;
    try {
      for await (const { Contents = [] } of paginateListObjectsV2(
        { client: s3 },
        { Bucket, Prefix },
      ))
        yield Contents.map(({ Key = '' }) => Key.slice(Prefix.length));
    } catch (error) {
      outage(error);
    }
  }

  const store: FileStore = {
    async put(tenantId, name, Body) {
      await s3.putObject({ ...at(tenantId, name), Body }).catch(outage);
    },
    get: (tenantId, name) =>
      read(tenantId, name).catch((error: unknown) =>
        error instanceof NoSuchKey ? undefined : outage(error),
      ),
    // In whole parts, since a viewer who pauses would hold a connection until it timed out.
    async stream(tenantId, name, { start, end }) {
      const partFrom = (from: number): Promise<Buffer> =>
        read(tenantId, name, `bytes=${from}-${Math.min(from + PART_BYTES - 1, end)}`).catch(outage);
      async function* parts(first: Buffer): AsyncIterable<Buffer> {
        yield first;
        for (let from = start + PART_BYTES; from <= end; from += PART_BYTES)
          yield await partFrom(from);
      }
      return Readable.from(parts(await partFrom(start)), { objectMode: false });
    },
    async delete(tenantId, name) {
      await s3
        .deleteObject(at(tenantId, name))
        .catch((error: unknown) => error instanceof NoSuchKey || outage(error));
    },
    // One by one, since stores disagree on the checksum that deleting many at once needs.
    async deleteAll(tenantId) {
      for await (const names of pages(tenantId)) {
        await pLimit(DELETES_AT_ONCE).map(names, (name) => store.delete(tenantId, name));
      }
    },
    async *list(tenantId) {
      for await (const names of pages(tenantId)) yield* names;
    },
  };
  return store;
}
