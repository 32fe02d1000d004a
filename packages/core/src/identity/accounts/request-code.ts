import { LockMode } from '@mikro-orm/postgresql';
import type { CodePurpose } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { PendingCode, type User } from '../../model/account.entities.ts';
import { clock, MINUTE } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import type { Client, RequestScope } from '../../platform/http/client.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { takeAll } from '../../platform/rate-limits.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { requireTextable } from '../../texting/text-reach.ts';
import { accountCounters } from './account-limits.ts';
import { CODE_MINUTES, isUsedUp, RESEND_WINDOW_MS } from './code-rules.ts';
import { mailCodeJob } from './mail-code.job.ts';
import { hashPassword } from './passwords.ts';
import { textCode } from './text-code.ts';

type CodeRequest = Partial<
  Pick<PendingCode, 'email' | 'phone' | 'userId' | 'firstName' | 'lastName'> & { password: string }
>;

function freshCode(): Pick<PendingCode, 'seed' | 'tries' | 'expiresAt'> {
  return { seed: newToken(), tries: 0, expiresAt: clock.in(CODE_MINUTES * MINUTE) };
}

/** Also asked later on, since the portal may become private while a code is on its way. */
function refuseUninvited({ tenant }: TenantScope, purpose: CodePurpose): void {
  if (purpose === 'sign-up' && tenant.settings.private) throw new Problem('by_invitation');
}

async function countCode(
  scope: RequestScope,
  purpose: CodePurpose,
  { email = '', phone }: CodeRequest,
): Promise<void> {
  const counters = phone
    ? accountCounters(scope, 'textedCodes', phone)
    : accountCounters(scope, 'codes', email, purpose);
  await takeAll(Object.values(counters));
}

async function sendCode(ctx: TenantContext, pending: PendingCode): Promise<PendingCode> {
  if (pending.phone) await textCode(ctx, pending);
  else enqueue(ctx, mailCodeJob, { pendingCodeId: pending.id });
  return pending;
}

function bindToBrowser(client: Client, token: string, { expiresAt }: PendingCode): void {
  client.setCookie('pending', token, new Date(expiresAt.getTime() + RESEND_WINDOW_MS));
}

/** A phone may reload the page while its text is read. Asking again must not end that code. */
async function awaitsText(
  scope: RequestScope,
  same: Pick<PendingCode, 'purpose' | 'phone' | 'userId'>,
): Promise<boolean> {
  const tokenHash = hashToken(scope.client.cookie('pending') ?? '');
  const where = { ...same, tokenHash, expiresAt: { $gt: clock.now() } };
  return (await transaction(scope, ({ em }) => em.count(PendingCode, where))) > 0;
}

/** Does the same whether or not the address or number has an account. Only a mail differs. */
export async function requestCode(
  scope: RequestScope,
  purpose: CodePurpose,
  request: CodeRequest,
): Promise<PendingCode> {
  const { email = '', password, firstName = '', lastName = '', userId = null } = request;
  refuseUninvited(scope, purpose);
  const typed = request.phone;
  const phone = typed ? await transaction(scope, (ctx) => requireTextable(ctx, typed)) : '';
  if (phone && (await awaitsText(scope, { purpose, phone, userId })))
    return resendCode(scope, { firstName, lastName });

  await countCode(scope, purpose, { email, phone });
  const passwordHash = password ? await hashPassword(password) : '';
  const token = newToken();

  const pending = await transaction(scope, (ctx) => {
    const details = { purpose, email, phone, userId, firstName, lastName, passwordHash };
    const binding = { id: newId(), tokenHash: hashToken(token), language: scope.client.language };
    return sendCode(ctx, ctx.em.create(PendingCode, { ...binding, ...details, ...freshCode() }));
  });
  bindToBrowser(scope.client, token, pending);
  return pending;
}

/** Finds and locks the code that this browser asked for. */
export async function findPendingCode(ctx: TenantContext, client: Client): Promise<PendingCode> {
  const pending = await ctx.em.findOne(
    PendingCode,
    {
      tokenHash: hashToken(client.cookie('pending') ?? ''),
      expiresAt: { $gt: clock.ago(RESEND_WINDOW_MS) },
    },
    { lockMode: LockMode.PESSIMISTIC_WRITE },
  );
  if (!pending) throw new Problem('no_pending_code');
  refuseUninvited(ctx, pending.purpose);
  return pending;
}

export async function resendCode(
  scope: RequestScope,
  name?: Pick<PendingCode, 'firstName' | 'lastName'>,
): Promise<PendingCode> {
  const { client } = scope;
  const first = await transaction(scope, (ctx) => findPendingCode(ctx, client));
  await countCode(scope, first.purpose, first);

  const renewed = await transaction(scope, async (ctx) => {
    const pending = await findPendingCode(ctx, client);
    const { phone, seed, tries } = pending;
    if (phone) await requireTextable(ctx, phone);
    // A slow text often arrives after the second one was asked for, and must still work.
    const kept = phone && !isUsedUp(pending) && { seed, tries };
    return sendCode(ctx, Object.assign(pending, freshCode(), kept, name));
  });
  bindToBrowser(client, client.cookie('pending') ?? '', renewed);
  return renewed;
}

export async function dropCodesOf({ em }: TenantContext, user: User): Promise<void> {
  const { id, email, phone } = user;
  await em.execute('delete from pending_codes where user_id = ? or email = ? or phone = ?', [
    id,
    email,
    phone,
  ]);
}
