import { typedSlugSchema } from '@reunion/contracts/subdomains';
import { classes, TextField, useIssueText } from '@reunion/ui';
import { serverIssues } from '@reunion/ui/form';
import { useQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import type { UseFormSetError } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { platformApi, usePlatform } from './queries.ts';

export type Asker = 'operator' | 'enterprise';

const LOOKUPS = {
  operator: 'GET /subdomains',
  enterprise: 'GET /portal-requests/subdomains',
} as const;
const TONES = { free: 'text-success', retired: 'text-warning' };
const PAUSE_MS = 350;

/** Someone may take a subdomain between the look-up and the sending. */
export function showSlugRefusal(setError: UseFormSetError<{ slug: string }>, error: Error): void {
  const message = serverIssues(error).get('slug');
  if (message) setError('slug', { message }, { shouldFocus: true });
}

function Standing({ asker, slug }: { asker: Asker; slug: string }): ReactNode {
  const { t } = useTranslation('operator');
  const issueText = useIssueText();
  const { host } = new URL(usePlatform().url);
  const [asked, setAsked] = useState(slug);
  useEffect(() => {
    const timer = window.setTimeout(() => setAsked(slug), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [slug]);
  // A look-up that fails shows nothing, since sending the form checks again.
  const { data } = useQuery({
    queryKey: ['subdomain', asker, slug],
    queryFn: () => platformApi(LOOKUPS[asker], { query: { slug } }),
    enabled: asked === slug,
  });
  if (!data) return null;

  const { standing } = data;
  const usable = standing === 'free' || standing === 'retired';
  return (
    <span className={classes('font-semibold', usable ? TONES[standing] : 'text-danger')}>
      {usable
        ? t(`fields.${standing}`, { address: `${slug}.${host}` })
        : issueText(`slug_${standing}`)}
    </span>
  );
}

type SubdomainFieldProps = { asker: Asker; slug: string } & Omit<
  ComponentProps<typeof TextField>,
  'label'
>;

/** Says, as one types, whether the subdomain can be had. */
export function SubdomainField({ asker, slug, ...field }: SubdomainFieldProps): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <div>
      <TextField
        {...field}
        label={t('fields.slug')}
        hint={t('fields.slugHint')}
        maxLength={63}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
      />
      <output className="mt-1.5 block min-h-5 text-sm">
        {slug && !field.error && <Standing asker={asker} slug={typedSlugSchema.parse(slug)} />}
      </output>
    </div>
  );
}
