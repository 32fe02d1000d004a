import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FormSection, TextField } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDomainChange } from './queries.ts';

export function ClaimForm(): ReactNode {
  const { t } = useTranslation('branding');
  const [domain, setDomain] = useState('');
  const claim = useDomainChange(() => api('PUT /tenant/domain', { body: { domain } }));
  const refusal = serverFieldError(claim.error, 'domain');

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        claim.mutate();
      }}
    >
      <FormSection title={t('domain.add')}>
        <TextField
          name="domain"
          label={t('domain.label')}
          hint={t('domain.hint')}
          error={refusal}
          value={domain}
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          onChange={({ target }) => setDomain(target.value)}
        />
        <ErrorNotice error={refusal ? null : claim.error} />
        <Button type="submit" busy={claim.isPending}>
          {t('domain.continue')}
        </Button>
      </FormSection>
    </form>
  );
}
