import type {} from 'i18next';

const en = {
  poster: {
    title: 'Poster',
    text: 'It shows only what everyone may see, with a QR code that leads to this page.',
    pdf: 'To print (A4 PDF)',
    png: 'To share (picture)',
  },
  label: {
    title: 'Shelf label',
    text: 'Its QR code opens this report for staff.',
    print: 'Print the label',
    pdf: 'Download as PDF',
    failed: 'The label could not be loaded.',
  },
  intake: {
    title: 'Quick intake',
    lead: 'Take a photo, accept the suggestions, print the label.',
    card: 'File found items one after another',
    saved: 'Saved as {{reference}}',
    next: 'Next item',
    open: 'Open the report',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    posters: typeof en;
  }
}

export default en;
