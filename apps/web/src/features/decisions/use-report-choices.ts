import type { Audience, ReportView } from '@reunion/contracts';
import { ageGroupOf } from '@reunion/contracts/age-spans';
import { todayIn } from '@reunion/contracts/calendar';
import { AUDIENCES, hasRole } from '@reunion/contracts/roles';
import { api, usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { useReportWording } from '@reunion/ui';
import { CalendarClock, Check, Eye, EyeOff, RotateCcw, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { isKeptFromPublic, mayBePublished } from '../reports/vocabulary.ts';
import { deleteReport, patchReport } from '../reports/writes.ts';
import type { AnswerField, Choice } from './decision.ts';

/** Each gives `false` where the server does not offer it. */
interface ReportChoices {
  /** Takes a report that awaits review, or shows a found person whom only staff see so far. */
  publish: (report: ReportView, audience?: Audience) => Choice | false;
  hide: (report: ReportView) => Choice | false;
  reopen: (report: ReportView) => Choice | false;
  remove: (report: ReportView) => Choice | false;
  reasonField: AnswerField;
}

/** The decisions on one report, worded and asked alike on its page, on the desk and in the tables. */
export function useReportChoices(): ReportChoices {
  const { t } = useTranslation(['decisions', 'app']);
  const titleOf = useReportWording().title;
  const byStaff = hasRole(useViewer().role, 'staff');
  const today = todayIn(usePortal().timeZone);
  const reasonField = { label: t('hide.reason'), hint: t('hide.reasonHint') };
  const mayBeChild = (report: ReportView): boolean =>
    report.subject === 'person' && ageGroupOf(report.properties, today) !== 'adult';

  function accept(report: ReportView, audience: Audience): Choice {
    const words = { title: titleOf(report), audience: t(`app:audience.${audience}`) };
    const forStaff = audience === 'staff';
    return {
      label: t(forStaff ? 'publish.forStaff' : 'app:actions.publish'),
      icon: forStaff ? Check : Eye,
      primary: true,
      seen: [report],
      question:
        mayBeChild(report) && !forStaff
          ? { title: t('publish.childQuestion'), text: t('publish.childMeans', words) }
          : undefined,
      run: () => patchReport(report, { status: 'open', audience }),
      verdict: { text: t(forStaff ? 'publish.doneForStaff' : 'publish.done', words) },
    };
  }

  function showPerson(report: ReportView): Choice {
    const title = titleOf(report);
    const isChild = mayBeChild(report);
    const wider = AUDIENCES.filter((audience) => audience !== 'staff');
    return {
      label: t('app:actions.publish'),
      icon: Eye,
      primary: !isChild,
      seen: [report],
      question: {
        title: isChild ? t('publish.childQuestion') : t('publish.personQuestion', { title }),
        text: t(isChild ? 'publish.childAdvice' : 'publish.personMeans'),
        field: {
          label: t('app:actions.audience'),
          initial: isChild ? undefined : 'public',
          options: wider.map((value) => ({ value, label: t(`app:audience.${value}`) })),
        },
      },
      run: (answer) => patchReport(report, { audience: wider.find((one) => one === answer) }),
      verdict: { text: t('publish.shown', { title }) },
    };
  }

  function renew(report: ReportView): Choice {
    return {
      label: t('reopen.renew'),
      icon: CalendarClock,
      seen: [report],
      run: () => api('POST /reports/:id/renew', { params: { id: report.id } }),
      verdict: { text: t('reopen.done', { title: titleOf(report) }) },
    };
  }

  return {
    reasonField,
    publish(report, audience = report.audience) {
      if (report.actions.includes('publish')) return accept(report, audience);
      const mustStay = report.deathUntold || !mayBePublished(report);
      return byStaff && isKeptFromPublic(report) && !mustStay && showPerson(report);
    },
    hide: (report) =>
      report.actions.includes('hide') && {
        label: t('app:actions.hide'),
        icon: EyeOff,
        seen: [report],
        question: {
          title: t('hide.question'),
          text: report.outcome ? t('hide.dropsOutcome') : undefined,
          intent: { action: 'hide', reportId: report.id },
          onlyIfNeeded: !byStaff && !report.outcome,
          field: byStaff ? reasonField : undefined,
        },
        run: (reason) =>
          patchReport(report, { status: 'hidden', hiddenReason: reason || undefined }),
        verdict: { text: t('hide.done', { title: titleOf(report) }) },
      },
    reopen(report) {
      if (!report.actions.includes('reopen'))
        return report.actions.includes('renew') && renew(report);
      return {
        label: t('app:actions.reopen'),
        icon: RotateCcw,
        seen: [report],
        question: {
          title: t('reopen.question'),
          intent: { action: 'reopen', reportId: report.id },
          onlyIfNeeded: !report.outcome && report.subject !== 'person',
        },
        run: () => patchReport(report, { status: 'open' }),
        verdict: { text: t('reopen.done', { title: titleOf(report) }) },
      };
    },
    remove: (report) =>
      report.actions.includes('delete') && {
        label: t('app:actions.delete'),
        icon: Trash2,
        seen: [report],
        question: {
          title: t('app:deletion.question'),
          text: t('app:deletion.warning'),
          intent: { action: 'delete', reportId: report.id },
          destructive: true,
        },
        run: () => deleteReport(report),
        verdict: { text: t('app:deletion.done') },
      },
  };
}
