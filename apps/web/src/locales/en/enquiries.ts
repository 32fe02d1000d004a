const enquiries = {
  what: 'What was lost',
  caller: 'Who is calling',
  name: 'Caller’s name',
  emailHint: 'A phone number or an email address is enough.',
  publish: 'Publish this loss',
  privateHint: 'Only staff see this loss.',
  publicHint: 'It is listed like any other loss, without the caller’s details.',
  submit: 'Log the enquiry',
  failed: 'The enquiry could not be confirmed as saved. What you typed is still here.',
  readOut: 'Logged. Read this reference to the caller:',
  next: 'Next enquiry',
  open: 'Open the report',
  matching:
    'Possible matches appear here by themselves, which can take a moment. What is found later is compared too.',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    enquiries: typeof enquiries;
  }
}

export default enquiries;
