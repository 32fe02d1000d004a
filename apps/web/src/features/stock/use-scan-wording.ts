import type { ThingView } from '@reunion/contracts';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';
import type { Scan } from './scan-draft.ts';
import type { Signal } from './signal.ts';
import { useThingName } from './thing-name.ts';
import type { Verdict } from './verdicts.ts';

export type Judge = (thing: ThingView) => Verdict;

interface ScanWording {
  label: string;
  name: string;
  /** Empty if all is as expected. */
  remark: string;
  tone: Signal;
}

export function useScanWording(judge: Judge): (scan: Scan) => ScanWording {
  const { t } = useTranslation('stock');
  const [nameOf, officeName] = [useThingName(), useOfficeName()];
  return ({ code, thing }) => {
    if (thing === undefined)
      return { label: code, name: '', remark: t('scan.waiting'), tone: 'warning' };
    if (thing === null) return { label: code, name: '', remark: t('scan.unknown'), tone: 'danger' };

    const { remark, taken } = judge(thing);
    const named = { label: thing.reference, name: nameOf(thing) };
    if (!remark) return { ...named, remark: '', tone: 'success' };
    const key = remark === 'elsewhere' && !thing.officeId ? 'nowhere' : remark;
    const text = t(`remarks.${key}`, { office: officeName(thing.officeId) });
    if (taken || remark === 'arrivedBefore' || remark === 'shelvedHere')
      return { ...named, remark: text, tone: 'warning' };
    return { ...named, remark: `${text} ${t('scan.leftOut')}`, tone: 'danger' };
  };
}
