import type { Page, UserQuery } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import type { TenantContext } from '../../platform/context.ts';
import { byText, paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { wordFilters } from '../../platform/db/text-filter.ts';

const COLUMNS = { firstName: 'first_name', lastName: 'last_name', email: 'email', role: 'role' };

const STATUSES = { active: { disabledAt: null }, disabled: { disabledAt: { $ne: null } } };

export function listUsers({ em }: TenantContext, query: UserQuery): Promise<Page<User>> {
  const { q, role, status, sort = 'createdAt' } = query;
  const key = sort === 'createdAt' ? undefined : { table: 'users', sql: byText(COLUMNS[sort]) };

  return paginateSorted(em, query, key, ({ where, ...window }) => {
    const words = q ? wordFilters(q, ['first_name', 'last_name', 'email']) : [];
    const filters = [role ? { role } : {}, status ? STATUSES[status] : {}];
    return em.find(User, { $and: [where, ...filters, ...words] }, window);
  });
}
