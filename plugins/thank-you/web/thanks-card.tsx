import { createClient } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';
import { HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { endpoints } from '../endpoints.ts';

const client = createClient<typeof endpoints>('/api/v1/plugins/thank-you');

export default function ThanksCard(): ReactNode {
  const { t } = useTranslation('thank-you');
  const { data } = useQuery({ queryKey: ['thank-you'], queryFn: () => client('GET /returns') });

  // Nobody came for this card, so it shows neither a spinner nor an error.
  if (!data) return null;
  return (
    <div className="flex items-center gap-4 card p-4 sm:p-5">
      <HeartHandshake className="size-12 shrink-0 rounded-xl bg-accent-soft p-3 text-accent" />
      <div className="min-w-0">
        {data.count > 0 && <p className="font-semibold">{t('returns', { count: data.count })}</p>}
        <p className="text-sm text-muted">{data.line}</p>
      </div>
    </div>
  );
}
