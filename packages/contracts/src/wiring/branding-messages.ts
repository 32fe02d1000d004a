// Imports nothing. Problems are [status, text], as in ../messages.ts.
export const problems = {
  domain_already_set: [409, 'This portal already has a domain. Remove that one first.'],
  domain_not_claimed: [409, 'This domain is not waiting to be verified. Enter it again.'],
  domain_record_missing: [
    409,
    'No TXT record was found at {{name}}. A new record can take an hour to appear.',
  ],
  domain_record_wrong: [409, 'The TXT record at {{name}} has another value. Copy the value again.'],
  file_too_large: [413, 'This file may be at most {{max}} MB.'],
  not_a_video: [422, '“{{name}}” is not an MP4 or WebM video.'],
  dns_unavailable: [503, 'The domain’s name servers did not answer. Please try again later.'],
} as const;
export const fields = {
  colour_invalid: 'Enter # and six digits or letters from A to F, such as #0f6b5c',
  domain_invalid: 'Enter a domain name, such as lost.example.org',
  domain_is_address: 'Enter a domain name, not an IP address',
  domain_reserved: 'Names under {{base}} are not yours to add. Enter a domain that you own',
  domain_taken: 'Another portal uses this domain',
} as const;
