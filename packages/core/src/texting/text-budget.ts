import type { TextingView, TextSettings } from '@reunion/contracts';
import { changesBetween } from '../model/audit-details.ts';
import { auditDetails } from '../model/audit.ts';
import { type TenantContext, todayOf } from '../platform/context.ts';
import { takeLock } from '../platform/db/locks.ts';

const DEFAULT_DAILY_BUDGET = 500;
/** Past this part of the budget, what is left is for decisions. */
const OPEN_TO_STRANGERS = 0.8;

export type Budget = Pick<TextingView, 'countries' | 'dailyBudget' | 'codeBudget' | 'usedToday'>;
/** Anyone can cause a code, or a nudge such as the news of a tip. */
export type Use = 'code' | 'nudge' | 'decision';

interface Row extends Record<'codes' | 'news', number> {
  countries: string[] | null;
  dailyBudget: number | null;
}

export async function findBudget(ctx: TenantContext): Promise<Budget> {
  const [row] = await ctx.em.execute<Row[]>(
    `select countries, daily_budget as "dailyBudget",
      codes * is_today::int as codes, news * is_today::int as news
    from text_budgets, lateral (select coalesce(day >= ?::date, false)) today(is_today)`,
    [todayOf(ctx)],
  );
  const dailyBudget = row?.dailyBudget ?? DEFAULT_DAILY_BUDGET;
  return {
    countries: row?.countries ?? [ctx.tenant.settings.country],
    dailyBudget,
    // Anyone can ask for codes, so they can never take what news needs.
    codeBudget: Math.floor(dailyBudget / 2),
    usedToday: { codes: row?.codes ?? 0, news: row?.news ?? 0 },
  };
}

export function hasRoom(budget: Budget, use: Use, segments = 1): boolean {
  const { codes, news } = budget.usedToday;
  const ceiling = Math.ceil(budget.dailyBudget * (use === 'decision' ? 1 : OPEN_TO_STRANGERS));
  const fitsShare = use !== 'code' || codes + segments <= budget.codeBudget;
  return fitsShare && codes + news + segments <= ceiling;
}

/** Says whether there was room. Whoever else would spend waits until the transaction ends. */
export async function spend(ctx: TenantContext, use: Use, segments: number): Promise<boolean> {
  await takeLock(ctx.em, `texts ${ctx.tenant.id}`);
  const budget = await findBudget(ctx);
  if (!hasRoom(budget, use, segments)) return false;

  const used = { ...budget.usedToday };
  used[use === 'code' ? 'codes' : 'news'] += segments;
  await ctx.em.execute(
    `insert into text_budgets (day, codes, news) values (?, ?, ?) on conflict (tenant_id)
    do update set day = excluded.day, codes = excluded.codes, news = excluded.news`,
    [todayOf(ctx), used.codes, used.news],
  );
  return true;
}

export async function changeBudget(ctx: TenantContext, given: TextSettings): Promise<void> {
  const { countries, dailyBudget } = await findBudget(ctx);
  const after = { ...given, countries: [...new Set(given.countries)] };
  await ctx.em.execute(
    `insert into text_budgets (countries, daily_budget) values (?, ?) on conflict (tenant_id)
    do update set countries = excluded.countries, daily_budget = excluded.daily_budget`,
    [JSON.stringify(after.countries), after.dailyBudget],
  );
  const changes = changesBetween({ countries, dailyBudget }, after, ['countries']);
  if (changes.length > 0) auditDetails(ctx, 'settings.texts-changed', null, changes);
}
