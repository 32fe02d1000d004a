import { Button, classes, Notice } from '@reunion/ui';
import { Camera as CameraIcon, CameraOff } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Camera } from './camera.tsx';
import { CodeField } from './code-field.tsx';
import { type Signal, signal } from './signal.ts';
import { type Judge, useScanWording } from './use-scan-wording.ts';
import type { Answer, Scans } from './use-scans.ts';

const TONES = {
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
};

/** Takes codes from a hand scanner, the keyboard or the camera, and answers each. */
export function Scanner({ scans, judge }: { scans: Scans; judge: Judge }): ReactNode {
  const { t } = useTranslation('stock');
  const wordingOf = useScanWording(judge);
  const [filming, setFilming] = useState(false);
  const { answer, stalled, waiting } = scans;

  function feedbackOn(scan: Answer): { text: string; tone: Signal } {
    const { label, name, remark, tone } = wordingOf(scan);
    const what = [label, name].filter(Boolean).join(' ');
    if (scan.repeated && tone !== 'danger')
      return { text: t('scan.repeated', { what }), tone: 'warning' };
    return {
      text: remark ? t('scan.remark', { what: label, remark }) : t('scan.added', { what }),
      tone,
    };
  }

  const feedback = answer && feedbackOn(answer);
  const sound = useEffectEvent((scan: Answer) => signal(feedbackOn(scan).tone));
  useEffect(() => {
    if (answer) sound(answer);
  }, [answer]);

  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-end gap-2">
        <CodeField onCode={scans.add} />
        <Button
          variant="secondary"
          className="max-sm:grow"
          icon={filming ? CameraOff : CameraIcon}
          onClick={() => setFilming(!filming)}
        >
          {t(filming ? 'camera.close' : 'camera.open')}
        </Button>
      </div>
      {filming && <Camera onCode={scans.add} />}
      <output
        aria-live="polite"
        aria-label={t('scan.latest')}
        className={classes(
          'block rounded-lg px-3 py-2.5 wrap-anywhere',
          feedback ? `font-semibold ${TONES[feedback.tone]}` : 'bg-sand text-muted',
        )}
      >
        {/* A new element each time, so that the same words are read out again. */}
        <span key={answer?.key}>{feedback?.text ?? t('scan.ready')}</span>
      </output>
      {stalled && <Notice tone="warning">{t('scan.stalled', { count: waiting })}</Notice>}
    </div>
  );
}
