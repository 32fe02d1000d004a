import type { TwoStepOffer } from '@reunion/contracts';
import { CopyButton } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';

function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-56 bg-white forced-color-adjust-none"
    >
      <title>{label}</title>
      <path d={squares.join('')} />
    </svg>
  );
}

/** The new key in three forms, since a phone cannot scan its own screen. */
export function KeyOffer({ offer: { key, uri } }: { offer: TwoStepOffer }): ReactNode {
  const { t } = useTranslation('people');
  return (
    <div className="mb-6 space-y-3">
      <QrCode text={uri} label={t('twoStep.qrCode')} />
      <p>{t('twoStep.cannotScan')}</p>
      <code className="block rounded-lg bg-sand p-3 text-center select-all">
        {key.replaceAll(/.{4}(?=.)/g, '$& ')}
      </code>
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <CopyButton text={key}>{t('twoStep.copyKey')}</CopyButton>
        <a href={uri} className="py-2.5 link">
          {t('twoStep.openApp')}
        </a>
      </div>
    </div>
  );
}
