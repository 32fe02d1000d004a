// A topic has one point per line. Those under `person` or `document` are added where the portal takes such reports.
const pages = {
  about: {
    title: 'About {{portal}}',
    fallback:
      '{{portal}} is a place to report missing people, lost documents and lost belongings, and to say what you have found.\n\nAnyone can look through the public reports. With a free account you can make your own, keep it up to date, and close it when the search is over.',
    fallbackWithoutPeople:
      '{{portal}} is a place to report what you have lost, and to say what you have found.\n\nAnyone can look through the public reports. With a free account you can make your own, keep it up to date, and close it when the search is over.',
  },
  features: { lead: 'Ways to bring what is missing and what has been found together.' },
  team: {
    lead: 'The people behind {{portal}}.',
    empty: 'The team has not been introduced yet',
    emptyHint: 'You can still write to them. Messages go to the staff of this portal.',
  },
  accessibility: {
    lead: 'Everyone should be able to ask for help here, on any device.',
    using: {
      title: 'Using this site',
      text: 'Everything works with a keyboard. The first link of each page skips to its content, and Escape closes a dialog.\nPages fit a small phone without scrolling sideways, and you can zoom in.\nEvery field has a label, and mistakes are explained in words.\nAnimations stop if your device asks for less motion.\nThe video plays only when you start it, and its steps are written beside it.',
    },
    testing: {
      title: 'How it is tested',
      text: 'Automated tests check the pages against the rules of WCAG 2.2, level AA, that software can check.\nSuch tests miss some barriers. The site has not had an independent audit, or been tested with people who use screen readers.',
    },
    limits: {
      title: 'Known limits',
      text: 'Photos that people upload have no description beyond their report.\nThe French and Kinyarwanda texts are machine-translated, and the video shows English screens.\nForms need JavaScript. The home page, reports and the text-only version work without it.',
    },
    help: {
      title: 'If something is in your way',
      text: 'Tell us which page it was, and what you were trying to do.\nStaff can make a report for you if you cannot use the forms.',
    },
  },
  privacy: {
    lead: 'What this site does with what you give it. For anything else, ask {{portal}}, which runs it.',
    reports: {
      title: 'Your reports',
      text: 'Anyone can read a public report and share its link. Staff see every report in full.\nYour contact name and phone number are for you and staff. Others see your email address only if you choose to show it.\nAnyone who can read a report can read its comment, so keep private details out of it.',
      person: 'The field for a person’s date of birth is not public.',
      document:
        'A photo of a document is blurred for everyone but its reporter and staff.\nThe field for a document’s number is not public.',
    },
    found: {
      title: 'People who are found',
      text: 'Staff review a report of a found person before the public sees it.\nA found child, or a person of unknown age, is not shown unless staff choose so.\nThe exact place where a person was found is for the reporter and staff.',
    },
    photoSearch: {
      title: 'Photo search',
      text: 'Faces in open and pending reports of people are turned into numbers, so that photos can be compared.\nA search covers only reports that the searcher may see, and each search is logged.\nThe photo that you search with is deleted when the search ends, and the result after an hour.\nNothing about race, sex or age is inferred from a photo.\nThe search can be wrong. Software of this kind is known to do worse on African faces and on children. A person may be here even if it finds nobody.',
    },
    matching: {
      title: 'Matches',
      text: 'Software compares lost and found reports and suggests matches. It can be wrong, and a person decides.\nReports of people and documents may also be compared with those of partner organisations on this platform. Their staff learn only that there may be a match, until our staff choose which details to send. Your contact details are not sent. You can ask our staff to keep your report out of this.',
      person:
        'Only staff see a match between people until they confirm it.\nAn adult who is located may decline contact. The reporter is told so, and is not told where they are.',
    },
    messages: {
      title: 'Messages and claims',
      text: 'Staff can read every message and claim sent through this site.\nA message about a report goes to its reporter or to staff. The reporter gets your words and any name that you give, but not your email address or phone number. A claim carries the name on your account.\nA problem that you report goes to staff alone.\nStaff read a message first if it has a link, a phone number or an email address in it, or speaks of money.\nIf you write without an account you get a private link. Anyone who has it can read the conversation and write in it.\nAt a handover, the receiver’s name and how they were checked are recorded.',
      person: 'A message about a found person goes to staff alone.',
    },
    alerts: {
      title: 'Alerts',
      text: 'We tell you of matches, messages, claims and changes to your reports, here and by email.\nYou can turn each kind off in your profile, or with the link at the foot of an email.\nIf a report names someone else as its contact, they get its news only once they agree, or if staff entered their address.',
    },
    keeping: {
      title: 'How long things are kept',
      text: 'You can edit, hide or delete your own reports.\nA resolved report stays listed for 14 days.\nAn open report may expire after a time. We remind you first, and you can renew it.\nA deleted report can be restored for 30 days. Then it is erased, with its photos.\nIn your profile you can download your data, and erase your account with your reports.\nSign-ins and changes are logged, without the values that were entered.',
      person:
        'A resolved report of a child, or of a person who declines contact, leaves the public lists at once.',
    },
    device: {
      title: 'On your device',
      text: 'Cookies keep you signed in, tie a code that we send to your browser and remember your language.\nA report or a message that you have not sent yet is kept in your browser as a draft.\nA report that you send without a connection waits in your browser’s outbox, with its photos, until it is sent or discarded. Its name, reference and any private link then stay for 7 days. Your browser also keeps the forms, and who is signed in, so that they open offline.\nIf you send a message about a report without signing in, your browser keeps its private link for 30 days. You can remove it on that report’s page.\nThe pages load nothing from other sites, and carry no advertising or trackers.',
    },
    texts: {
      title: 'Your number and texts',
      text: 'We text sign-in codes and important news to the number on your account or your report.\nOur text service and the mobile network see your number and the text.\nAnyone who holds your phone can read a text. So it has nothing that was typed into a report. It may have a pick-up code.\nThe link in a text of news stops such texts. You can also turn each kind off in your profile.\nWe keep a record of each text for 30 days: the number, its report, the time and whether it arrived, but not its words.',
      person:
        'A text never says that a person was found.\nNumbers can change hands. After 90 days without a code, a number alone does not open earlier reports of people: staff check first.',
    },
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    pages: typeof pages;
  }
}

export default pages;
