import { ageSpanOf, birthSpanOf, yearsIn } from './ages/spans.ts';
import { yearsBetween } from './calendar.ts';
import { issue } from './messages.ts';
import type { Properties } from './property-values.ts';
import type { FieldIssues, ReportRules } from './report-rules.ts';

/** What a report says, in the form in which it is stored. */
export interface ReportContent {
  occurredOn?: string;
  comment?: string;
  properties: Properties;
  photoCount: number;
}

type PersonRules = Pick<ReportRules, 'category' | 'today'>;

/** Many people count the year that they are in, or the one that they last celebrated. */
const AGE_SLACK_YEARS = 1;
const AGE = 'properties.age';
const BIRTH = 'properties.dateOfBirth';

function isBornAfter({ properties, occurredOn }: ReportContent): boolean {
  const born = birthSpanOf(properties.dateOfBirth);
  return born !== undefined && occurredOn !== undefined && born.first > occurredOn;
}

/** An age may be that of any day from the report's date until today. */
function isAgeAtOdds(content: ReportContent, today: string): boolean {
  const { properties, occurredOn = today } = content;
  const [stated, born] = [ageSpanOf(properties.age), birthSpanOf(properties.dateOfBirth)];
  if (!stated || !born) return false;

  const [youngest, oldest] = yearsIn(stated);
  const since = isBornAfter(content) ? today : occurredOn;
  return (
    oldest + AGE_SLACK_YEARS < yearsBetween(born.last, since) ||
    youngest - AGE_SLACK_YEARS > yearsBetween(born.first, today)
  );
}

function isEmpty({ category }: PersonRules, content: ReportContent): boolean {
  const { properties, comment = '', photoCount } = content;
  const isAnswered = category.properties.some(({ key }) => key in properties);
  return !isAnswered && comment.trim() === '' && photoCount === 0;
}

function valueOf(field: string, { occurredOn, properties }: ReportContent): unknown {
  return field === 'occurredOn' ? occurredOn : properties[field.slice('properties.'.length)];
}

/**
 * Adds to `issues` what is wrong with a person's values taken together. An edit gives the content
 * from `before` it, and answers only for what it changes, so an old fault blocks nothing else.
 */
export function checkPerson(
  issues: FieldIssues,
  rules: PersonRules,
  content: ReportContent,
  before?: ReportContent,
): void {
  const { subject, properties } = rules.category;
  if (subject !== 'person') return;

  // A value that was refused on its own is no ground for a second complaint.
  const refused = [...issues.keys()];
  function blame(fields: string[], packed: string): void {
    if (fields.some((field) => refused.includes(field))) return;
    const changed = fields.find(
      (field) => !before || valueOf(field, before) !== valueOf(field, content),
    );
    if (changed && !issues.has(changed)) issues.set(changed, packed);
  }

  if (isBornAfter(content)) blame(['occurredOn', BIRTH], issue('before_birth'));
  if (isAgeAtOdds(content, rules.today))
    blame([AGE, BIRTH, 'occurredOn'], issue('age_against_birth'));

  const isAsked = refused.some((field) => /^(properties\.|photos$|comment$)/.test(field));
  if (!isAsked && isEmpty(rules, content) && !(before && isEmpty(rules, before))) {
    const [first] = properties;
    issues.set(first ? `properties.${first.key}` : 'comment', issue('person_undescribed'));
  }
}
