import { Button } from '@reunion/ui';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from 'react-router-dom';
import { useSearchHint } from './use-search-hint.ts';

/** A plain form, so that it works before any script has arrived. */
export function HomeSearch(): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <Form
      action="/products"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- Older phones lack `<search>`.
      role="search"
      className="flex gap-1 rounded-2xl border-2 border-edge bg-white p-1 outline-offset-2 outline-ink has-[input:focus-visible]:outline-3"
    >
      <input
        type="search"
        name="q"
        maxLength={200}
        enterKeyHint="search"
        aria-label={t('search.label')}
        placeholder={useSearchHint()}
        className="w-0 flex-1 rounded-xl pl-3 text-lg outline-none"
      />
      <Button type="submit" icon={Search} className="max-sm:px-4">
        <span className="max-sm:sr-only">{t('search.submit')}</span>
      </Button>
    </Form>
  );
}
