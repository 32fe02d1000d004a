import { categoryWording, formatDate, type Language, type ReportView } from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import type { PluginContext } from '@reunion/plugin-sdk/server';
import type { Label } from '../drawing/label.ts';
import { settings } from './settings.ts';

/** A label is in plain sight and leaves with the thing, so of the properties it has only public names. */
export async function labelsOf(
  ctx: PluginContext,
  reports: ReportView[],
  language: Language,
): Promise<Label[]> {
  const style = { language, dateOrder: ctx.portal.settings.dateOrder };
  const wording = categoryWording(style, BUILT_IN_LABELS[language]);
  const [categories, offices] = [await ctx.portal.categories(), await ctx.portal.offices()];
  const [width = 0, height = 0] = ctx.settings(settings).labelSize.split('x').map(Number);

  return reports.map((report) => {
    const category = categories.find(({ key }) => key === report.category);
    const names = (category?.properties ?? [])
      .filter(({ matching, visibility }) => matching === 'name' && visibility === 'public')
      .map((property) => wording.value(property, report.properties[property.key]));
    return {
      millimetres: { width, height },
      reference: report.reference,
      title: names.filter(Boolean).join(' ') || (category ? wording.name(category) : ''),
      details: [formatDate(report.occurredOn, style), report.keptAt].filter(Boolean).join(' · '),
      office: offices.find(({ id }) => id === report.officeId)?.name ?? '',
      url: `${ctx.origin}/shelf/${report.id}`,
    };
  });
}
