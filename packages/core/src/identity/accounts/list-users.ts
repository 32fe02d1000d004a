import { type Page, phoneSchema, type UserQuery } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import type { TenantContext } from '../../platform/context.ts';
import { byText, paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { wordFilters } from '../../platform/db/text-filter.ts';

const COLUMNS = {
  firstName: 'first_name',
  lastName: 'last_name',
  email: 'coalesce(email, phone)',
  role: 'role',
};

const STATUSES = { active: { disabledAt: null }, disabled: { disabledAt: { $ne: null } } };

export function listUsers({ em, tenant }: TenantContext, query: UserQuery): Promise<Page<User>> {
  const { role, status, sort = 'createdAt' } = query;
  const q = phoneSchema(tenant.settings.country).safeParse(query.q).data ?? query.q;
  const key = sort === 'createdAt' ? undefined : { table: 'users', sql: byText(COLUMNS[sort]) };

  return paginateSorted(em, query, key, ({ where, ...window }) => {
    const words = q ? wordFilters(q, ['first_name', 'last_name', 'email', 'phone']) : [];
    const filters = [role ? { role } : {}, status ? STATUSES[status] : {}];
    return em.find(User, { $and: [where, ...filters, ...words] }, window);
  });
}
