import { randomUUID } from 'node:crypto';
import { type InquiryStatus, inquiryStatusSchema } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import * as z from 'zod';
import type { JobContext, PluginContext, PluginJob } from './context.ts';

export interface Question {
  words?: string;
  photo?: Buffer;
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
  /** Gives the id to ask for the answer with. */
  ask(ctx: PluginContext, question: { words?: string; file?: UploadedFile }): Promise<string>;
  /** Only whoever asked finds it. A visitor's is theirs by knowing its random id. */
  read(ctx: PluginContext, id: string): Promise<{ status: InquiryStatus; answer?: Answer }>;
}

/**
 * A question that a person waits on, and that only the worker can answer. Its words and its photo
 * are deleted as soon as it has ended, and the answer when its time is up.
 */
export function defineInquiry<Answer>(definition: InquiryDefinition<Answer>): Inquiry<Answer> {
  const keyOf = (id: string): string => `${definition.name}:${id}`;
  const expiry = { ttlSeconds: definition.keptSeconds };
  const recordSchema = z.object({
    askerId: z.uuid().nullable(),
    status: inquiryStatusSchema,
    words: z.string().optional(),
    uploadId: z.uuid().optional(),
    answer: definition.answer.optional(),
  });

  async function end(ctx: JobContext, id: string, giveUp: boolean): Promise<void> {
    const record = await ctx.store.get(keyOf(id), recordSchema);
    if (record?.status !== 'pending') return;

    const { askerId, words, uploadId } = record;
    const photo = uploadId && !giveUp ? await ctx.uploads.read(uploadId) : undefined;
    const outcome =
      giveUp || (uploadId && !photo)
        ? { status: 'failed' }
        : { status: 'done', answer: await definition.run(ctx, { askerId, words, photo }) };
    // The photo goes first, so that it is gone by the time anyone sees that the inquiry has ended.
    if (uploadId) await ctx.uploads.remove(uploadId);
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
    async ask(ctx, { words, file }) {
      const id = randomUUID();
      const uploadId = file && (await ctx.uploads.keepPhoto(file));
      const record = { askerId: ctx.viewer.userId, status: 'pending', words, uploadId };
      await ctx.store.set(keyOf(id), record, expiry);
      await ctx.enqueue(job, { id });
      return id;
    },
    async read(ctx, id) {
      const record = await ctx.store.get(keyOf(id), recordSchema);
      if (!record || record.askerId !== ctx.viewer.userId) throw new Problem('not_found');
      return { status: record.status, answer: record.answer };
    },
  };
}
