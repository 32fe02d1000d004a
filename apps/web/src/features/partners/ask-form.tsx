import type { SharedSubject } from '@reunion/contracts';
import { Button, ErrorNotice, FormSection, TextField } from '@reunion/ui';
import { serverFieldError } from '@reunion/ui/form';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { itemsOf } from '../casework/queries.ts';
import { partnershipsQuery } from './queries.ts';
import { slugIn } from './slug-in.ts';
import { SubjectChecks } from './subject-checks.tsx';
import { useAsking } from './use-asking.ts';

export function AskForm({ ownAddress }: { ownAddress: string }): ReactNode {
  const { t } = useTranslation('partners');
  const asked = itemsOf(useInfiniteQuery(partnershipsQuery).data);
  const [address, setAddress] = useState('');
  const [subjects, setSubjects] = useState<SharedSubject[]>([]);
  const [missed, setMissed] = useState(false);
  const asking = useAsking(() => {
    setAddress('');
    setSubjects([]);
  });
  const slug = slugIn(address, ownAddress);
  const refusal = serverFieldError(asking.error, 'slug');

  function addressIssue(): string | undefined {
    if (slug === undefined) return t('ask.otherDomain');
    if (slug === '') return t('ask.noAddress');
    // Asking anew for less would end matches, with no warning.
    return asked.some((one) => one.slug === slug) ? t('ask.listed') : undefined;
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const isReady = slug && !addressIssue() && subjects.length > 0;
        setMissed(!isReady);
        if (isReady) asking.mutate({ slug, subjects });
      }}
    >
      <FormSection title={t('ask.title')}>
        <TextField
          name="slug"
          label={t('ask.address')}
          hint={t('ask.addressHint')}
          error={(missed && addressIssue()) || refusal}
          value={address}
          inputMode="url"
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => {
            setAddress(target.value);
            asking.reset();
          }}
        />
        <SubjectChecks
          subjects={subjects}
          error={missed && subjects.length === 0 ? t('subjects.none') : undefined}
          onChange={setSubjects}
        />
        <ErrorNotice error={refusal ? null : asking.error} />
        <Button type="submit" busy={asking.isPending}>
          {t('ask.submit')}
        </Button>
      </FormSection>
    </form>
  );
}
