import { ageSpanOf, type CategoryDefinition, type ReportView, yearsIn } from '@reunion/contracts';
import type { PluginContext, Withdrawal } from '@reunion/plugin-sdk/server';
import type { Fields } from '../format/fields.ts';
import { END, START, writePerson } from '../format/write-xml.ts';
import { isMadeUp, ownId } from './record-ids.ts';

const PAGE_SIZE = 100;

type Source = Awaited<ReturnType<PluginContext['sourceRecords']>>[number];

/** Older readers take no fractions of a second. */
const inSeconds = (time: string): string => time.replace(/\.\d+Z$/, 'Z');

/** PFIF has a copy passed on as it came, but for the time when it arrived here. */
function copyOf({ original, changedAt, expiresAt, storedAt }: Source): Fields {
  return {
    full_name: [original.given_name, original.family_name].filter(Boolean).join(' '),
    ...original,
    source_date: changedAt.replace('.000Z', 'Z'),
    entry_date: inSeconds(storedAt),
    expiry_date: inSeconds(expiresAt ?? ''),
  };
}

/** PFIF has whole years, or a range of them. */
function yearsOf(age: unknown): string {
  const span = ageSpanOf(age);
  return span ? [...new Set(yearsIn(span))].join('-') : '';
}

/** It leaves the portal's hands, so it holds only public values, and the portal stands as its author. */
function ownPerson(
  ctx: PluginContext,
  report: ReportView,
  category: CategoryDefinition | undefined,
): Fields {
  const shown = (category?.properties ?? []).filter(
    ({ key, visibility }) => visibility === 'public' && key in report.properties,
  );
  const valueOf = (key: string): string =>
    shown.some((one) => one.key === key) ? String(report.properties[key]) : '';
  const photo = report.photos.find(({ staffOnly }) => !staffOnly);
  const { name, settings } = ctx.portal;
  const described = shown
    .filter(({ type }) => type === 'longText')
    .map(({ key, label }) => `${label}: ${valueOf(key)}`);
  return {
    person_record_id: ownId(ctx, 'person', report.id),
    entry_date: inSeconds(report.updatedAt),
    expiry_date: inSeconds(report.expiresAt ?? ''),
    author_name: name,
    author_email: settings.contact.email,
    author_phone: settings.contact.phone,
    source_name: name,
    source_date: inSeconds(report.updatedAt),
    source_url: `${ctx.origin}/reports/${report.id}`,
    full_name: shown
      .filter(({ matching }) => matching === 'name')
      .map(({ key }) => valueOf(key))
      .join(' '),
    given_name: valueOf('firstName'),
    family_name: valueOf('lastName'),
    description: [report.comment, ...described].filter(Boolean).join('\n'),
    sex: valueOf('sex'),
    age: valueOf('age') && yearsOf(report.properties.age),
    photo_url: photo ? ctx.origin + photo.url : '',
  };
}

/** Other systems publish what they are sent, so this never says "dead", and no longer "alive" once that is untrue. */
function statusOfFound({ condition, deathUntold }: ReportView): string {
  return condition === 'deceased' || deathUntold ? '' : 'believed_alive';
}

/** PFIF says in a note whether someone is missing. Where a found person is stays with staff. */
function ownNote(ctx: PluginContext, report: ReportView): Fields {
  const { id, direction, occurredOn, place, updatedAt } = report;
  const isMissing = direction === 'lost';
  return {
    note_record_id: ownId(ctx, 'note', id),
    person_record_id: ownId(ctx, 'person', id),
    entry_date: inSeconds(updatedAt),
    author_name: ctx.portal.name,
    source_date: inSeconds(updatedAt),
    status: isMissing ? 'believed_missing' : statusOfFound(report),
    last_known_location: isMissing ? place.filter(Boolean).toReversed().join(', ') : '',
    text: `${isMissing ? 'Missing since' : 'Found on'} ${occurredOn}.`,
  };
}

/**
 * What PFIF puts in the place of a record that has expired, so that every copy of it goes too. Only
 * its own repository may end a record, so an imported one gets this no sooner than its source said.
 */
function placeholderOf(ctx: PluginContext, { reportId, at, source }: Withdrawal): string {
  if (source && isMadeUp(source.id)) return '';
  const madeAt = inSeconds(source && source.expiresAt > at ? source.expiresAt : at);
  const fields = {
    person_record_id: source?.id ?? ownId(ctx, 'person', reportId),
    entry_date: madeAt,
    expiry_date: inSeconds(source?.expiresAt ?? at),
    source_date: madeAt,
  };
  return writePerson(fields, []);
}

async function* placeholders(ctx: PluginContext, restricted: boolean): AsyncIterable<string> {
  const from = restricted ? 'open' : 'public';
  let cursor: string | undefined;
  do {
    const page = await ctx.withdrawnPeople({ from, limit: PAGE_SIZE, cursor });
    yield page.items.map((withdrawal) => placeholderOf(ctx, withdrawal)).join('');
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/**
 * The open reports of people whose audience is everyone, or with `restricted` whatever their
 * audience. Then a placeholder for each that once was among them.
 */
export async function* exportPeople(
  ctx: PluginContext,
  restricted: boolean,
): AsyncIterable<string> {
  const categories = await ctx.portal.categories();
  yield START;
  let cursor: string | undefined;
  do {
    const page = await ctx.maskedReports.listActive({
      subject: 'person',
      limit: PAGE_SIZE,
      cursor,
    });
    const sources = await ctx.sourceRecords(page.items.map(({ id }) => id));
    for (const report of page.items) {
      const category = categories.find(({ key }) => key === report.category);
      const own = sources.filter(({ reportId }) => reportId === report.id);
      const source = own.find(({ kind }) => kind === 'report');

      if (report.status !== 'open' || !(report.audience === 'public' || restricted)) continue;
      // No agency is among the staff who are named on it.
      if (report.restricted) continue;
      const expiresAt = source?.expiresAt;
      if (expiresAt && new Date(expiresAt) <= ctx.now()) {
        yield placeholderOf(ctx, {
          reportId: report.id,
          at: expiresAt,
          source: { id: source.id, expiresAt },
        });
        continue;
      }

      // A switch of the category counts as a change, since a reader keeps the newer of two records.
      const switchedAt = category?.switchedAt ?? '';
      const updatedAt = switchedAt > report.updatedAt ? switchedAt : report.updatedAt;
      if (!category?.enabled && !restricted) {
        if (!source) yield placeholderOf(ctx, { reportId: report.id, at: updatedAt });
        continue;
      }

      const notes = own.filter(({ kind }) => kind === 'note').map(copyOf);
      const person = source ? copyOf(source) : ownPerson(ctx, { ...report, updatedAt }, category);
      yield writePerson(person, source ? notes : [ownNote(ctx, report), ...notes]);
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  yield* placeholders(ctx, restricted);
  yield END;
}
