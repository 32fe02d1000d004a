import { categoryWording, formatDate, type Language, type ReportView } from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import { readableAccent } from '@reunion/contracts/theme';
import type { PluginContext } from '@reunion/plugin-sdk/server';
import type { Poster } from '../drawing/poster.ts';
import { TEXTS } from './texts.ts';

/** `report` is as a visitor sees it, so that whoever prints the poster, it holds nothing hidden. */
export async function posterOf(
  ctx: PluginContext,
  report: ReportView,
  language: Language,
): Promise<Poster> {
  const { settings } = ctx.portal;
  const style = { language, dateOrder: settings.dateOrder };
  const wording = categoryWording(style, BUILT_IN_LABELS[language]);
  const texts = TEXTS[language];
  const category = (await ctx.portal.categories()).find(({ key }) => key === report.category);
  const [photo] = report.photos;

  const facts = [
    [texts.lastSeen, report.place.filter(Boolean).slice(-3).reverse().join(', ')],
    ...(category?.properties ?? [])
      .filter(({ matching }) => matching !== 'name')
      .map((property) => [
        wording.label(property),
        wording.value(property, report.properties[property.key]),
      ]),
  ];
  const details = [
    [texts.reference, report.reference],
    [texts.phone, settings.contact.phone],
  ];
  const colon = language === 'fr' ? '\u00A0: ' : ': ';
  const filled = (pairs: string[][]): string[] =>
    pairs.filter(([, value]) => value).map((pair) => pair.join(colon));

  return {
    accent: readableAccent(settings.theme.accent),
    portal: ctx.portal.name,
    logo: await ctx.portal.readLogo(),
    headline: texts.missing,
    photo: photo && (await ctx.publicReports.readPhoto(photo.id)),
    name: report.title,
    since: texts.since(formatDate(report.occurredOn, style)),
    facts: [...filled(facts), report.comment].filter(Boolean),
    question: texts.question,
    howToTell: [`${texts.scan} ${new URL(ctx.origin).host}`, filled(details).join('  ·  ')],
    url: `${ctx.origin}/reports/${report.id}`,
  };
}
