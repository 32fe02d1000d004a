import {
  ADULT_AGE,
  ageSpanOf,
  type CategoryWording,
  categoryWording,
  formatDate,
  isAge,
  type Language,
  type PropertyDefinition,
  type ReportView,
  type TenantSettings,
  yearsIn,
} from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import { readableAccent } from '@reunion/contracts/theme';
import type { PluginContext } from '@reunion/plugin-sdk/server';
import type { Detail } from '../drawing/fit-details.ts';
import type { Poster } from '../drawing/poster.ts';
import { detailsOf } from './poster-details.ts';
import { TEXTS, type Texts } from './texts.ts';

/** Undefined if the age is not known, or may be either. */
function stageOf({ properties }: ReportView): 'child' | 'adult' | undefined {
  const span = ageSpanOf(properties.age);
  if (!span) return undefined;
  const [least, most] = yearsIn(span);
  if (most < ADULT_AGE) return 'child';
  return least >= ADULT_AGE ? 'adult' : undefined;
}

/** Such as "Girl, 9 years old", and the properties that it says. */
function whoOf(
  report: ReportView,
  properties: PropertyDefinition[],
  wording: CategoryWording,
  texts: Texts,
): { who: string; said: PropertyDefinition[] } {
  const stage = stageOf(report);
  const phrases = new Map<PropertyDefinition, string>();
  for (const property of properties.toSorted((a, b) => Number(isAge(a)) - Number(isAge(b)))) {
    const value = report.properties[property.key];
    if (property.key === 'sex' && (value === 'female' || value === 'male')) {
      phrases.set(property, stage ? texts[stage][value] : wording.value(property, value));
    } else if (isAge(property) && (typeof value === 'number' || typeof value === 'string')) {
      phrases.set(property, texts.aged(wording.age(value)));
    }
  }
  const who = [...phrases.values()].join(', ').replace(/^./u, (first) => first.toUpperCase());
  return { who, said: [...phrases.keys()] };
}

/** The portal's own number, then its emergency numbers. */
function callsOf(report: ReportView, settings: TenantSettings, texts: Texts): Detail {
  const isAdult = stageOf(report) === 'adult';
  const services = new Map(Object.entries(texts.services));
  // A line must not end inside a number, nor right-to-left text reorder its groups.
  const unbroken = (number: string): string => number.replaceAll(' ', '\u00A0');
  const numbers = [
    unbroken(settings.contact.phone),
    ...settings.emergencyNumbers
      .filter(({ service }) => !(isAdult && service === 'child-helpline'))
      .map(({ service, number }) => `${services.get(service) ?? service}\u00A0${unbroken(number)}`),
  ];
  return {
    name: texts.numbers,
    lead: texts.lead(texts.call),
    parts: numbers.filter(Boolean).map((text, rank) => ({ text, rank })),
    separator: '  ·  ',
  };
}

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

  const described = (category?.properties ?? []).filter(({ matching }) => matching !== 'name');
  const { who, said } = whoOf(report, described, wording, texts);
  const properties = described.filter((property) => !said.includes(property));
  const since = texts.since(formatDate(report.occurredOn, style));

  return {
    accent: readableAccent(settings.theme.accent),
    portal: ctx.portal.name,
    logo: await ctx.portal.readLogo(),
    headline: texts.missing,
    photo: photo && (await ctx.publicReports.readPhoto(photo.id)),
    name: report.title,
    who,
    since: report.occurredTime ? texts.sinceTime(since, report.occurredTime) : since,
    details: detailsOf({ report, properties, settings, wording, texts }),
    question: texts.question,
    calls: callsOf(report, settings, texts),
    howToTell: [texts.scan, texts.orVisit(new URL(ctx.origin).host, report.reference)],
    url: `${ctx.origin}/reports/${report.id}`,
  };
}
