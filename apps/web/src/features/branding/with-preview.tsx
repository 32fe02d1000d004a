import type { PortalView } from '@reunion/contracts';
import { Button, Dialog } from '@reunion/ui';
import { useWideScreen } from '@reunion/ui/table';
import { Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PublicFooter } from '../shell/public-footer.tsx';
import { PublicHeader } from '../shell/public-header.tsx';
import { DraftPortal } from './draft-portal.tsx';
import { PreviewFrame } from './preview-frame.tsx';
import { Toggles } from './toggles.tsx';

const SCREENS = ['phone', 'computer'] as const;
const WIDTHS = { phone: 360, computer: 1100 };

interface WithPreviewProps {
  draft: PortalView;
  language: string;
  /** What goes between the portal's header and footer. */
  preview: ReactNode;
  children: ReactNode;
}

/** A form with its preview: beside it on a wide screen, and behind a button on a narrow one. */
export function WithPreview({ draft, language, preview, children }: WithPreviewProps): ReactNode {
  const { t } = useTranslation('branding');
  const wide = useWideScreen();
  const [screen, setScreen] = useState<(typeof SCREENS)[number]>('phone');
  const [open, setOpen] = useState(false);

  const title = t('preview.title');
  const panel = (
    <>
      <Toggles
        label={t('preview.screen')}
        value={screen}
        onChange={setScreen}
        options={SCREENS.map((value) => ({ value, label: t(`preview.${value}`) }))}
      />
      <PreviewFrame title={title} portal={draft} width={WIDTHS[screen]}>
        <DraftPortal portal={draft} language={language}>
          <PublicHeader />
          {preview}
          <PublicFooter />
        </DraftPortal>
      </PreviewFrame>
    </>
  );
  const close = (): void => setOpen(false);

  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,5fr)_minmax(0,4fr)]">
      {children}
      {wide ? (
        <section aria-label={title} className="sticky top-4 space-y-2">
          <h2 className="text-base heading">{title}</h2>
          {panel}
        </section>
      ) : (
        <Button
          variant="secondary"
          icon={Eye}
          className="fixed right-4 bottom-24 z-10 shadow-raised"
          onClick={() => setOpen(true)}
        >
          {title}
        </Button>
      )}
      {open && !wide && (
        <Dialog title={title} pinned onClose={close}>
          {panel}
        </Dialog>
      )}
    </div>
  );
}
