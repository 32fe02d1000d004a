import { Migration } from '@mikro-orm/migrations';

/** Each with the names under which a portal may ask for it already, in lower case. */
const DETAILS = [
  {
    names: ['contents', 'contenu', 'ibirimo'],
    definition: { key: 'contents', label: 'Contents', type: 'longText', searchable: true },
  },
  {
    names: ['amount of money', 'somme d’argent', 'umubare w’amafaranga'],
    definition: { key: 'money', label: 'Amount of money', type: 'text', searchable: false },
  },
  {
    names: ['serial number', 'numéro de série', 'nimero ya seri'],
    definition: {
      key: 'serialNumber',
      label: 'Serial number',
      type: 'identifier',
      searchable: true,
      matching: 'identifier',
    },
  },
];

// The version rises, or a builder that is open would archive the new question when it saves.
const ADDITIONS = DETAILS.map(({ names, definition }) => {
  const whole = JSON.stringify([{ ...definition, visibility: 'staff', required: [] }]);
  return `
    update categories set properties = properties || '${whole}'::jsonb, version = version + 1
    where tenant_id = current_tenant_id() and subject = 'item' and jsonb_array_length(properties) < 60
      and not exists (
        select from jsonb_array_elements(properties || archived) own
        where lower(own ->> 'key') = lower('${definition.key}') or exists (
          select from jsonb_each_text(
            coalesce(own -> 'translations', '{}') || jsonb_build_object('label', own -> 'label')) name
          where replace(lower(name.value), '''', '’') in ('${names.join("', '")}')));`;
});

export const ADD_PRIVATE_DETAILS = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      ${ADDITIONS.join('')}
    end loop;
    perform set_config('reunion.tenant_id', '', true);
  end $$`;

export class PrivateDetails extends Migration {
  override async up(): Promise<void> {
    this.addSql('alter table photos add column staff_only boolean not null default false');
    this.addSql(ADD_PRIVATE_DETAILS);
  }
}
