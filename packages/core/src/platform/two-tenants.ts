import { type TenantContext, type TenantScope, transaction } from './context.ts';

/** Runs one step in its tenant, and stores what that changed. Steps go one after the other. */
export type InTenant = <Result>(step: (ctx: TenantContext) => Promise<Result>) => Promise<Result>;

/**
 * One transaction that visits two tenants in turn, so that neither keeps a change without the other.
 * Row-level security holds for each step, and each tenant has an EntityManager of its own.
 */
export function transactionInBoth<Result>(
  scope: TenantScope,
  other: TenantScope,
  work: (ours: InTenant, theirs: InTenant) => Promise<Result>,
): Promise<Result> {
  return transaction(scope, async (own) => {
    const enter = ({ tenant }: TenantScope): Promise<unknown> =>
      own.em.execute(`select set_config('reunion.tenant_id', ?, true)`, [tenant.id]);
    const stepsIn =
      (ctx: TenantContext): InTenant =>
      async (step) => {
        await enter(ctx);
        const result = await step(ctx);
        await ctx.em.flush();
        return result;
      };

    const em = own.em.fork({ keepTransactionContext: true });
    const result = await work(stepsIn(own), stepsIn({ ...other, em }));
    await enter(own);
    return result;
  });
}
