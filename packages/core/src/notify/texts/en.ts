import type { NewsTexts } from './news-texts.ts';

export const en: NewsTexts = {
  headlines: {
    'report-posted': 'New report: {{report}}',
    'report-needs-review': 'A report awaits review: {{report}}',
    'report-flagged': 'Someone has found a problem with a report: {{report}}',
    'message-received': 'A new message has come in.',
    'message-held': 'A message is held for review: {{report}}',
    'match-needs-review': 'A match between people awaits review: {{report}}',
    'report-published': 'Staff have published your report: {{report}}',
    'report-accepted': 'Staff have checked your report, and keep it from the public: {{report}}',
    'report-hidden': 'Staff have hidden your report: {{report}}',
    'report-resolved': 'Your report has been closed: {{report}}',
    'report-merged': 'Staff have merged your report with another: {{report}}',
    'report-expiring': 'Your report expires in a week: {{report}}',
    'report-expired': 'Your report has expired: {{report}}',
    'report-unmerged': 'Your report stands on its own again: {{report}}',
    'person-located':
      'The person you reported has been located, and asks not to be contacted: {{report}}',
    'confirm-contact': 'Do you want the news of report {{report}}?',
    'match-suggested': 'Something has been found that may be yours: {{report}}',
    'match-confirmed': 'Staff have confirmed a match for your report: {{report}}',
    'match-withdrawn':
      'The match for your report has been taken back, and the search goes on: {{report}}',
    'tip-received': 'Someone has written about {{report}}',
    'reply-received': 'There is a reply about {{report}}',
    'claim-received': 'Someone says this is theirs: {{report}}',
    'claim-approved': 'Your claim was approved: {{report}}',
    'claim-rejected': 'Your claim was not approved: {{report}}',
    'claim-ended': 'Your claim has ended, so please do not come to collect: {{report}}',
    'handover-due': 'Staff have approved a claim. Please arrange the handover: {{report}}',
    'owner-found': 'Its owner has been found. Please bring it to our staff: {{report}}',
    'number-returned':
      'Their number was long unused. Check that this is the person who reported it: {{report}}',
    'match-ended': 'The report that was matched with this one has been closed: {{report}}',
    'call-due': 'We could not reach someone with their news. Please call them: {{report}}',
    'report-deleted': 'Staff have deleted your report: {{report}}',
    'report-reopened': 'Your report is open again: {{report}}',
    'match-closed':
      'The report that was matched with yours has been closed. Yours is still open: {{report}}',
    'claim-reopened': 'Your claim is being looked at again: {{report}}',
    'claim-withdrawn':
      'The approved claim has been withdrawn, so nobody is coming to collect: {{report}}',
    'search-matched': 'A new report fits your saved search: {{report}}',
  },
  advice: {
    'owner-found': 'Give it only to our staff, who hand it over against the owner’s code.',
    'claim-ended': 'Any pick-up code that you were given no longer works.',
    'report-expiring': 'If you still need it, keep it open. If not, you need do nothing.',
    'report-expired':
      'It is no longer listed or matched. If you still need it, you can open it again.',
    'report-merged':
      'Both are about the same case. We will tell you when the other one is resolved.',
    'person-located':
      'An adult has the right to make this choice, so we cannot tell you where they are. We know that this is hard to read. Your report is now closed.',
    'confirm-contact':
      'Someone gave this address as the contact of a lost-and-found report. If you do not know of it, do nothing, and you will get no news of it.',
    'match-suggested':
      'Software suggested this, and nobody has checked it yet. If it looks like yours, claim it or ask our staff.',
    'match-confirmed':
      'Please contact our staff about the next step, and give them the reference above.',
    'tip-received': 'Nobody has checked that this is true.',
    'claim-received':
      'Compare their proof with what only the owner could know. Knowing the number on it proves nothing.',
    'claim-approved': 'This is your pick-up code. Show it only when you collect.',
    'claim-rejected': 'If you are sure that it is yours, ask our staff.',
    'handover-due':
      'Hand it over only against their pick-up code, which you enter on your report’s page.',
  },
  open: 'Open',
  confirm: 'Yes, send me the news',
  renew: 'Keep my report open',
  reachStaff: 'Our staff: {{desk}}',
  neverPay:
    'Never pay anyone for news or for a safe return. If someone asks for money, tell our staff.',
  unsubscribe: 'Stop emails like this one',
  short: {
    'match-suggested': 'Something found may be yours (your report {{report}}).',
    'match-confirmed': 'Staff have confirmed a match for your report {{report}}.',
    'match-withdrawn': 'The match for your report {{report}} was taken back. The search goes on.',
    'match-closed': 'The report matched with yours, {{report}}, was closed. Yours is open.',
    'tip-received': 'Someone wrote about your report {{report}}. It is unchecked. Never pay.',
    'reply-received': 'There is a reply about {{report}}.',
    'claim-received': 'Someone says that what you found is theirs ({{report}}).',
    'claim-approved': 'Claim {{report}} approved. Pick-up code {{code}}. Show it only to collect.',
    'claim-rejected': 'Your claim on {{report}} was not approved.',
    'claim-reopened': 'Your claim on {{report}} is being looked at again.',
    'claim-ended': 'Your claim on {{report}} has ended. Please do not come to collect.',
    'claim-withdrawn': 'The claim on {{report}} was withdrawn. Nobody is coming to collect.',
    'handover-due': 'A claim on {{report}} was approved. Hand it over only against their code.',
    'owner-found': 'We found the owner of {{report}}. Please bring it to our staff.',
    'report-expiring': 'Your report {{report}} expires in a week. You can keep it open.',
    'report-expired': 'Your report {{report}} has expired. You can open it again.',
    'report-resolved': 'Your report {{report}} has been closed.',
    'report-hidden': 'Staff have hidden your report {{report}}.',
    'report-deleted': 'Staff have deleted your report {{report}}.',
    'report-reopened': 'Your report {{report}} is open again.',
    other: 'Please contact our staff about your report {{report}}.',
    desk: 'Call {{phone}}.',
    link: 'Open or stop: {{link}}',
    linkAndReply: '{{link}} Reply STOP to stop',
    test: 'This is a test. Texts reach this phone.',
  },
};
