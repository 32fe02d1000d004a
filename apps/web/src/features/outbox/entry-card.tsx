import { useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, type Tone, usePhotoPreview, useReportWording } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutboxEntry } from '../offline/database.ts';
import { photosQuery } from './queries.ts';

const TONES = {
  waiting: 'warning',
  unconfirmed: 'warning',
  sending: 'accent',
  refused: 'danger',
  sent: 'success',
} satisfies Record<string, Tone>;

function Thumbnail({ entry }: { entry: OutboxEntry }): ReactNode {
  const { t } = useTranslation('offline');
  const { data: photos = [] } = useQuery(photosQuery(entry));
  const picture = usePhotoPreview(photos[0]);
  return (
    picture && (
      <img
        src={picture.url}
        alt={t('photos', { count: photos.length })}
        className="size-20 shrink-0 rounded-xl object-cover"
      />
    )
  );
}

interface EntryCardProps {
  entry: OutboxEntry;
  standing: keyof typeof TONES;
  children: ReactNode;
}

export function EntryCard({ entry, standing, children }: EntryCardProps): ReactNode {
  const { t } = useTranslation('offline');
  const kind = useReportWording().kind(entry);
  const time = useTimeText()(new Date(entry.writtenAt).toISOString());
  return (
    <li className="space-y-3 card p-4 sm:p-6">
      <div className="flex gap-3">
        <div className="min-w-0 flex-1">
          <Badge tone={TONES[standing]}>{t(`standing.${standing}`)}</Badge>
          <h2 className="mt-1.5 text-lg heading wrap-anywhere">{entry.name || kind}</h2>
          <p className="text-sm text-muted">{entry.name ? `${kind} · ${time}` : time}</p>
        </div>
        {entry.state !== 'sent' && <Thumbnail entry={entry} />}
      </div>
      {children}
    </li>
  );
}
