import type { Subject } from '@reunion/contracts';
import type {
  Compare,
  PartnerAnswer,
  Partners,
  Plugin,
  PluginContext,
} from '@reunion/plugin-sdk/server';
import { auditAlone } from '../../model/audit.ts';
import { findOfferedCases, findPartners, isAgreed, partnerScope } from '../../model/partners.ts';
import { findPluginState, type PluginState } from '../../model/plugin-state.ts';
import { isStaff } from '../../model/report.policy.ts';
import { Tenant } from '../../model/tenant.entity.ts';
import type { TenantScope } from '../../platform/context.ts';

type ContextOf = (scope: TenantScope, state: PluginState) => PluginContext;

export function createPluginPartners(
  scope: TenantScope,
  plugin: Plugin,
  contextOf: ContextOf,
): Partners {
  async function partnersFor(subject: Subject): Promise<Tenant[]> {
    const partners = isStaff(scope.viewer) ? await findPartners(scope) : [];
    return partners.filter((one) => isAgreed(one, subject)).map(({ tenant }) => tenant);
  }

  async function searchOne(partner: Tenant, compare: Compare): Promise<PartnerAnswer['band']> {
    const theirs = partnerScope(scope, partner);
    const state = await findPluginState(theirs, plugin);
    if (!state.enabled) return 'not-searched';
    const details = [{ name: 'partner', value: scope.tenant.slug }];
    await auditAlone(theirs, {
      action: 'partner.searched',
      subjectId: null,
      fields: [],
      reportIds: [],
      details,
    });

    const alike = await compare(contextOf(theirs, state), []);
    const offered = await findOfferedCases(
      theirs,
      alike.map(({ reportId }) => reportId),
    );
    const bands = alike
      .filter(({ reportId }) => offered.some((one) => one.reportId === reportId))
      .map(({ band }) => band);
    return (['strong', 'possible'] as const).find((band) => bands.includes(band)) ?? 'none';
  }

  return {
    list: async (subject) => (await partnersFor(subject)).map(({ slug, name }) => ({ slug, name })),
    async search(subject, compare) {
      const answers: PartnerAnswer[] = [];
      for (const partner of await partnersFor(subject))
        answers.push({ slug: partner.slug, band: await searchOne(partner, compare) });
      return answers;
    },
  };
}
