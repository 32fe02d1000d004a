import type { PortalRequestDetails } from '@reunion/contracts';
import { TextField } from '@reunion/ui';
import type { ZodForm } from '@reunion/ui/form';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { type Asker, SubdomainField } from './subdomain-field.tsx';

export const EMPTY_PORTAL = {
  name: '',
  slug: '',
  admin: { firstName: '', lastName: '', email: '' },
};

function slugFrom(name: string): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\p{M}'’]/gu, '');
  return (plain.match(/[a-z\d]+/g) ?? []).join('-').slice(0, 63).replace(/-$/, '');
}

interface PortalFieldsProps {
  asker: Asker;
  slug: string;
  form: Pick<ZodForm<PortalRequestDetails, unknown>, 'field'> & {
    setValue: (name: 'slug', slug: string) => void;
    clearErrors: (name: 'slug') => void;
  };
}

/** A new portal and its first admin. The subdomain follows the name until it is edited. */
export function PortalFields({ asker, slug, form }: PortalFieldsProps): ReactNode {
  const { t } = useTranslation('operator');
  const suggested = useRef('');
  const name = form.field('name');
  // The operator types another person's details, which the browser must not fill in with theirs.
  const own = (token: string): string => (asker === 'enterprise' ? token : 'off');

  function suggestSlug(typedName: string): void {
    if (slug && slug !== suggested.current) return;
    suggested.current = slugFrom(typedName);
    form.setValue('slug', suggested.current);
    form.clearErrors('slug');
  }

  return (
    <>
      <TextField
        {...name}
        label={t('fields.name')}
        hint={t('fields.nameHint')}
        autoComplete={own('organization')}
        onChange={(event) => {
          void name.onChange(event);
          suggestSlug(event.target.value);
        }}
      />
      <SubdomainField {...form.field('slug')} asker={asker} slug={slug} />
      <div className="border-t border-line pt-5">
        <h2 className="text-xl heading dense:text-base">{t(`fields.admin.${asker}`)}</h2>
        <p className="text-sm text-muted">{t(`fields.adminHint.${asker}`)}</p>
      </div>
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <TextField
          {...form.field('admin.firstName')}
          label={t('fields.firstName')}
          autoComplete={own('given-name')}
        />
        <TextField
          {...form.field('admin.lastName')}
          label={t('fields.lastName')}
          autoComplete={own('family-name')}
        />
      </div>
      <TextField
        {...form.field('admin.email')}
        label={t('fields.email')}
        type="email"
        autoComplete={own('email')}
      />
    </>
  );
}
