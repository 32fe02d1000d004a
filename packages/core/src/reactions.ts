import { releaseCases } from './casework/cases/case-owners.ts';
import { inheritFromDuplicate } from './casework/cases/change-case.ts';
import { pageIfUrgent } from './casework/cases/page-staff.ts';
import {
  afterNewReporter,
  endConversationsOf,
  passConversationsToDesk,
  replaceSendersNumber,
  updateQueues,
} from './casework/conversations/pass-to-desk.ts';
import { matchAfterChange } from './casework/matching/match-after-change.ts';
import { followCaseWithPartners, tellPartnersOf } from './casework/partners/follow-partner.job.ts';
import { matchWithPartners } from './casework/partners/match-partners.job.ts';
import { followCaseWithAlert } from './casework/public-alerts/public-alerts.ts';
import {
  compareWaitingSightings,
  outdateComparisons,
} from './casework/sightings/compare-sighting.job.ts';
import { forgetKeyNames, stopKeysOf } from './identity/api-keys/api-keys.ts';
import type { Reactions } from './model/reactions.ts';
import { announceToDesk } from './notify/notify-staff.ts';
import { announceMove } from './notify/tell-owner.ts';
import { resyncReporter, syncEmbeddings } from './plugin-host/embeddings/sync-embeddings.ts';
import { emit } from './plugin-host/plugins/plugin-events.ts';
import { disownPluginRecords } from './plugin-host/plugins/plugin-owners.ts';
import { keepCustody } from './reports/custody/keep-custody.ts';
import { keepTogether } from './reports/custody/move-thing.ts';
import { holdBackPeople, joinGuestReports } from './reports/guests/change-reporter.ts';
import {
  releaseDeskReports,
  replaceOwnNumber,
  unconfirmOwnContact,
} from './reports/posting/release-reports.ts';
import { alertSearches } from './reports/saved-searches/alert-searches.job.ts';
import { reindexSearchTerms } from './reports/search/store-terms.ts';

/** All that follows from a change, in the order in which it happens. */
export const REACTIONS: Reactions = {
  reportChanged: [
    keepCustody,
    emit,
    reindexSearchTerms,
    alertSearches,
    announceToDesk,
    pageIfUrgent,
    inheritFromDuplicate,
    followCaseWithAlert,
    followCaseWithPartners,
    outdateComparisons,
    syncEmbeddings,
    matchAfterChange,
    updateQueues,
    announceMove,
    keepTogether,
  ],
  deathRecorded: [(ctx, { id }) => tellPartnersOf(ctx, [id])],
  reportsMatched: [matchWithPartners, compareWaitingSightings],
  adminLeft: [stopKeysOf, disownPluginRecords],
  staffLeft: [
    async (ctx, { id }) => resyncReporter(ctx, await releaseDeskReports(ctx, id)),
    releaseCases,
  ],
  accountDisabled: [passConversationsToDesk, releaseCases],
  accountRemoved: [endConversationsOf, unconfirmOwnContact, forgetKeyNames, releaseCases],
  contactProved: [async (ctx, proof) => afterNewReporter(ctx, await joinGuestReports(ctx, proof))],
  numberLeaving: [replaceOwnNumber, replaceSendersNumber],
  numberReturned: [async (ctx, user) => afterNewReporter(ctx, await holdBackPeople(ctx, user))],
};
