import { brandingSettings } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { CopyField, FormSection, Notice, TextArea } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { SaveBar } from '../settings/save-bar.tsx';
import { useSettingsForm } from './use-settings-form.ts';

const { embedSites } = brandingSettings.shape;

/** One box takes all the sites, so whichever is refused, the message stands at that box. */
const websiteSchema = z.object({
  embedSites: z.string().transform((typed, { issues }) => {
    const sites = embedSites.safeParse(typed.split(/[\s,;]+/).filter(Boolean));
    if (sites.success) return [...new Set(sites.data)];
    issues.push({ code: 'custom', message: sites.error.issues[0]?.message, input: typed });
    return z.NEVER;
  }),
});

function snippetOf(title: string): string {
  const { origin } = window.location;
  return `<iframe src="${origin}/embed" title="${title}" width="100%" height="480" loading="lazy" style="border:0"></iframe>`;
}

export function WebsiteForm(): ReactNode {
  const { t } = useTranslation(['branding', 'landing']);
  const portal = usePortal();
  const form = useSettingsForm(websiteSchema, { embedSites: portal.embedSites.join('\n') });

  return (
    <form noValidate onSubmit={form.submit} className="max-w-3xl space-y-4">
      {portal.private && <Notice tone="warning">{t('website.private')}</Notice>}
      <FormSection title={t('website.sitesTitle')}>
        <TextArea
          {...form.field('embedSites')}
          label={t('website.sites')}
          hint={t('website.sitesHint')}
          rows={4}
          autoCapitalize="none"
          spellCheck={false}
          optional
        />
      </FormSection>
      {portal.embedSites.length > 0 && !portal.private && (
        <FormSection title={t('website.codeTitle')}>
          <p className="text-muted">{t('website.codeLead')}</p>
          <CopyField label={t('website.code')} value={snippetOf(t('landing:search.label'))} />
          <a href="/embed" target="_blank" className="inline-block py-2 link">
            {t('website.look')}
          </a>
        </FormSection>
      )}
      <SaveBar {...form.saveBar} />
    </form>
  );
}
