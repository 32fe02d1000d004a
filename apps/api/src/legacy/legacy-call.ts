import type { IncomingHttpHeaders } from 'node:http';
import { type HttpMethod, MAX_PAGE_SIZE, type Page } from '@reunion/contracts';
import type { UploadedFile } from '@reunion/contracts/server';
import type { RequestScope } from '@reunion/core';
import type { ApiKey, CallApi } from '../current-api.ts';

const MAX_LIST_LENGTH = 1000;

/** A body as it was sent, whether JSON or a form. */
export type Fields = Record<string, unknown>;

export interface LegacyRequest {
  scope: RequestScope;
  api: CallApi;
  /** From the path, or else from `?id=`. */
  id: unknown;
  cursor: unknown;
  headers: IncomingHttpHeaders;
  fields: Fields;
  files: UploadedFile[];
}

export interface LegacyAnswer {
  body: object;
  status?: 201;
  nextCursor?: string | null;
}

export interface LegacyCall {
  /** The call of /api/v1 that it stands for. That decides who is admitted and what is read. */
  via: ApiKey;
  /** The names under which the client looks for errors, by the fields of /api/v1. */
  errorKeys?: Record<string, string>;
  /** The field under which to repeat an error that belongs to none. */
  generalErrorKey?: string;
  answer(request: LegacyRequest): Promise<LegacyAnswer>;
}

export type LegacyCalls = Record<`${HttpMethod} /${string}`, LegacyCall>;

/** These clients know nothing of pages, so many pages are joined into one list. */
export async function longList<Item>(
  cursor: unknown,
  fetchPage: (query: { limit: number; cursor: unknown }) => Promise<Page<Item>>,
): Promise<Page<Item>> {
  const list = await fetchPage({ limit: MAX_PAGE_SIZE, cursor });
  while (list.nextCursor && list.items.length < MAX_LIST_LENGTH) {
    const limit = Math.min(MAX_PAGE_SIZE, MAX_LIST_LENGTH - list.items.length);
    const page = await fetchPage({ limit, cursor: list.nextCursor });
    list.items.push(...page.items);
    list.nextCursor = page.nextCursor;
  }
  return list;
}

export function listAnswer(name: string, items: object[], nextCursor: string | null): LegacyAnswer {
  return { body: { [name]: items, nextCursor }, nextCursor };
}
