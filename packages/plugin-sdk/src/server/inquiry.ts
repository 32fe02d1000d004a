import { randomUUID } from 'node:crypto';
import { type InquiryStatus, inquiryStatusSchema } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import * as z from 'zod';
import type { JobContext, PluginContext, PluginJob } from './context.ts';

export interface Question {
  words?: string;
  /** The first of `photos`. */
  photo?: Buffer;
  /** In the order in which they were given. */
  photos: Buffer[];
  /** Null for a visitor. */
  askerId: string | null;
}

export interface InquiryDefinition<Answer> {
  /** Names its job, and begins its keys in the store. */
  name: string;
  answer: z.ZodType<Answer>;
  keptSeconds: number;
  run(ctx: JobContext, question: Question): Promise<Answer>;
}

export interface Inquiry<Answer> {
  /** List it among the plugin's jobs. */
  job: PluginJob<{ id: string }>;
  /** Gives the id to ask for the answer with. If one photo is refused, none is kept. */
  ask(
    ctx: PluginContext,
    question: { words?: string; file?: UploadedFile; files?: UploadedFile[] },
  ): Promise<string>;
  /** Only whoever asked finds it. A visitor's is theirs by knowing its random id. */
  read(ctx: PluginContext, id: string): Promise<{ status: InquiryStatus; answer?: Answer }>;
}

async function removeUploads(ctx: PluginContext, ids: string[]): Promise<void> {
  await Promise.all(ids.map((id) => ctx.uploads.remove(id)));
}

/**
 * A question that a person waits on, and that only the worker can answer. Its words and its photos
 * are deleted as soon as it has ended, and the answer when its time is up.
 */
export function defineInquiry<Answer>(definition: InquiryDefinition<Answer>): Inquiry<Answer> {
  const keyOf = (id: string): string => `${definition.name}:${id}`;
  const expiry = { ttlSeconds: definition.keptSeconds };
  const recordSchema = z.object({
    askerId: z.uuid().nullable(),
    status: inquiryStatusSchema,
    words: z.string().optional(),
    uploadIds: z.array(z.uuid()).optional(),
    // Of an inquiry that was waiting while the portal was upgraded.
    uploadId: z.uuid().optional(),
    answer: definition.answer.optional(),
  });

  async function end(ctx: JobContext, id: string, giveUp: boolean): Promise<void> {
    const record = await ctx.store.get(keyOf(id), recordSchema);
    if (record?.status !== 'pending') return;

    const { askerId, words, uploadId, uploadIds = uploadId ? [uploadId] : [] } = record;
    const stored = giveUp ? [] : await Promise.all(uploadIds.map((one) => ctx.uploads.read(one)));
    const photos = stored.filter((photo) => photo !== undefined);
    const question = { askerId, words, photo: photos[0], photos };
    const outcome =
      giveUp || photos.length < uploadIds.length
        ? { status: 'failed' }
        : { status: 'done', answer: await definition.run(ctx, question) };
    // The photos go first, so that they are gone by the time anyone sees that the inquiry has ended.
    await removeUploads(ctx, uploadIds);
    await ctx.store.set(keyOf(id), { askerId, ...outcome }, expiry);
    await ctx.wakeWaiting(id);
  }

  const job: PluginJob<{ id: string }> = {
    name: definition.name,
    lane: 'interactive',
    // Someone is watching, and a quick "failed" serves them better than minutes of retries.
    attempts: 3,
    payload: z.object({ id: z.uuid() }),
    run: (ctx, { id }) => end(ctx, id, false),
    onFailed: (ctx, { id }) => end(ctx, id, true),
  };

  return {
    job,
    async ask(ctx, { words, file, files = [] }) {
      const id = randomUUID();
      const uploadIds: string[] = [];
      try {
        for (const one of file ? [file, ...files] : files) {
          uploadIds.push(await ctx.uploads.keepPhoto(one));
        }
        const record = { askerId: ctx.viewer.userId, status: 'pending', words, uploadIds };
        await ctx.store.set(keyOf(id), record, expiry);
        await ctx.enqueue(job, { id });
        return id;
      } catch (error) {
        // The caller needs the first error. Housekeeping takes what is left.
        await removeUploads(ctx, uploadIds).catch((cleanUpError: unknown) =>
          ctx.log.warn({ error: cleanUpError }, 'Could not delete unused photos'),
        );
        throw error;
      }
    },
    async read(ctx, id) {
      const record = await ctx.store.get(keyOf(id), recordSchema);
      if (!record || record.askerId !== ctx.viewer.userId) throw new Problem('not_found');
      return { status: record.status, answer: record.answer };
    },
  };
}
