/**
 * Creates a table with a `tenant_id` column and forced row-level security. Released migrations run
 * this, so like them it never changes.
 */
export function tenantTable(table: string, columns: string): string {
  return `
    create table ${table} (
      tenant_id uuid not null default current_tenant_id() references tenants on delete cascade,
      ${columns}
    );
    alter table ${table} enable row level security, force row level security;
    create policy tenant on ${table} using (tenant_id = current_tenant_id());
    grant select, insert, update, delete on ${table} to reunion_app`;
}
