import {
  type BrandSlot,
  BYTES_PER_MEGABYTE,
  markUrl,
  MAX_BRAND_PICTURE_MEGABYTES,
  MAX_VIDEO_MEGABYTES,
  mediaUrl,
} from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FieldGroup, Notice, ProgressBar } from '@reunion/ui';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBrandFile } from './use-brand-file.ts';

export function FileField({ slot }: { slot: BrandSlot }): ReactNode {
  const { t } = useTranslation('branding');
  const stored = usePortal().brandFiles[slot];
  const input = useRef<HTMLInputElement>(null);
  const [fraction, setFraction] = useState(0);
  const [tooLarge, setTooLarge] = useState(false);
  const change = useBrandFile(slot, setFraction);
  const isVideo = slot === 'video';
  const max = isVideo ? MAX_VIDEO_MEGABYTES : MAX_BRAND_PICTURE_MEGABYTES;

  function put(file: File | null): void {
    // Said here, so that nobody waits for an upload that will be refused.
    const refused = file !== null && file.size > max * BYTES_PER_MEGABYTE;
    setTooLarge(refused);
    setFraction(0);
    if (refused) change.reset();
    else change.mutate(file);
  }

  return (
    <FieldGroup
      name={`${slot}-file`}
      label={t(`files.${slot}.label`)}
      hint={`${t(`files.${slot}.hint`)} ${t('files.limit', { max })}`}
      optional
    >
      <div className="space-y-3">
        <div className="flex flex-wrap items-center gap-2">
          {stored && !isVideo && (
            <img
              src={slot === 'hero' ? mediaUrl(stored) : markUrl(stored)}
              alt={t(`files.${slot}.label`)}
              className="h-14 max-w-40 rounded-lg border border-line object-contain p-1"
            />
          )}
          <Button
            variant="secondary"
            icon={Upload}
            disabled={change.isPending}
            onClick={() => input.current?.click()}
          >
            {t(stored ? 'files.replace' : 'files.choose')}
          </Button>
          {stored && (
            <Button variant="quiet" disabled={change.isPending} onClick={() => put(null)}>
              {t('remove')}
            </Button>
          )}
        </div>
        <input
          ref={input}
          type="file"
          hidden
          accept={isVideo ? 'video/mp4,video/webm' : 'image/*,.heic,.heif'}
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Otherwise choosing the same file again would raise no event.
            target.value = '';
            if (file) put(file);
          }}
        />
        {change.isPending && change.variables && (
          <ProgressBar label={t('files.sending')} fraction={fraction} />
        )}
        {tooLarge && <Notice tone="danger">{t('files.tooLarge', { max })}</Notice>}
        <ErrorNotice error={change.error} />
      </div>
    </FieldGroup>
  );
}
