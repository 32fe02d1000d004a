import { LockMode } from '@mikro-orm/postgresql';
import { Category } from '../../model/category.entity.ts';
import { holdDefinitions } from '../../model/locks.ts';
import { Office } from '../../model/office.entity.ts';
import {
  type TenantContext,
  type TenantScope,
  todayOf,
  transaction,
} from '../../platform/context.ts';
import { findImport } from '../import-files/find-import.ts';
import type { Import } from '../import-files/import.entity.ts';
import { openPhotoZip, type PhotoZip } from '../import-files/photo-zip.ts';
import { type Gazetteer, openGazetteer } from '../sheet-columns/gazetteer.ts';

/** What is slow to fetch, and so is fetched before a batch's transaction. */
export interface Sources {
  gazetteer: Gazetteer;
  photos: PhotoZip | undefined;
}

/** All that reading a row needs. */
export interface Plan extends Sources {
  job: Import;
  categories: Category[];
  /** None unless the sheet has a column for them. */
  offices: Office[];
  today: string;
}

export async function openSources(scope: TenantScope, importId: string): Promise<Sources> {
  const job = await transaction(scope, (ctx) => findImport(ctx, importId));
  return { gazetteer: await openGazetteer(scope), photos: await openPhotoZip(scope, job) };
}

/** The import's own category comes first. */
export async function findCategoriesFor({ em }: TenantContext, own: Category): Promise<Category[]> {
  return [own, ...(await em.find(Category, { id: { $ne: own.id } }, { orderBy: { id: 'asc' } }))];
}

/** The categories and offices stay as they are until the transaction ends. */
export async function planOf(ctx: TenantContext, job: Import, sources: Sources): Promise<Plan> {
  await holdDefinitions(ctx);
  const categories = await ctx.em.find(Category, {}, { refresh: true });
  const offices = job.columns.some(({ field }) => field === 'office')
    ? await ctx.em.find(Office, {}, { refresh: true, lockMode: LockMode.PESSIMISTIC_READ })
    : [];
  return { ...sources, job, categories, offices, today: todayOf(ctx) };
}
