// Imports nothing. Problems are [status, text], as in ../messages.ts.
export const problems = {
  two_step_required: [
    401,
    'This account also needs a code from its authenticator app. Please sign in on the portal’s website.',
  ],
  by_invitation: [403, 'This portal is private. Ask its staff for an invitation.'],
  account_disabled: [403, 'This account has been disabled. Please contact the portal’s staff.'],
  two_step_due: [
    403,
    'This portal requires two-step verification of its staff. Please set it up first.',
  ],
  sign_in_again: [
    403,
    'For your safety, please log out, sign in again and then do this straight away.',
  ],
  sign_on_denied: [403, 'The sign-in was cancelled, or your organisation does not allow it.'],
  sign_on_unverified: [
    403,
    'Your organisation did not confirm your e-mail address, so we cannot tell which account is yours.',
  ],
  sign_on_domain: [403, '{{email}} is not an address that may sign in here this way.'],
  sign_on_no_account: [
    403,
    '{{email}} has no account here. Ask the portal’s staff for an invitation.',
  ],
  two_step_off: [409, 'Two-step verification is not on for this account.'],
  two_step_kept: [
    409,
    'This portal requires two-step verification of its staff, so you cannot turn it off.',
  ],
  two_step_yours_first: [
    409,
    'Set up two-step verification for your own account before you require it.',
  ],
  two_step_own: [409, 'Change your own two-step verification in your profile.'],
  sign_on_off: [409, 'This portal has no single sign-on.'],
  not_started_here: [
    410,
    'This took too long, or was begun in another browser. Please start again.',
  ],
  sign_on_failed: [
    502,
    'Single sign-on did not work ({{cause}}). Please try again, or tell the portal’s staff.',
  ],
} as const;
export const fields = {
  has_role_already: 'This address already has an account with that role, or a higher one',
  has_disabled_account: 'This address has a disabled account. Enable it in the list instead',
  two_step_code_required: 'Enter the code',
  two_step_code_wrong: 'This code is wrong, or has been used. Check it, or wait for the next one',
  mail_domain_invalid: 'Give only what follows the @, such as example.org',
  issuer_unreachable: 'The provider did not answer at this address',
  issuer_not_openid: 'This address answers, but not as an OpenID Connect provider',
  issuer_differs: 'The provider gives its address as {{issuer}}. Enter exactly that',
  client_refused: 'The provider does not accept this client ID and secret',
  secret_needed_again: 'Enter the secret again, since the provider’s address has changed',
} as const;
