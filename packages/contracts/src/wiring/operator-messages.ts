export const problems = {
  portal_suspended: [403, 'This portal is closed for now.'],
  portal_sign_up_closed: [403, 'New portals are made only by the operator of this service.'],
  tenant_not_suspended: [409, 'Suspend this portal before you delete it.'],
  tenant_being_deleted: [409, 'This portal is being deleted.'],
  reports_quota_reached: [
    409,
    'This portal has reached its quota of reports ({{max}}). Its admin can ask the operator for more.',
  ],
  photos_quota_reached: [
    409,
    'This would pass the portal’s quota of photos ({{max}}). Send fewer photos, or tell its staff.',
  ],
  staff_quota_reached: [
    409,
    'This portal has reached its quota of staff ({{max}}). Disable an account, or ask the operator for more.',
  ],
  mail_not_sent: [503, 'We could not send the e-mail. Please try again in a few minutes.'],
} as const;
export const fields = {
  slug_differs: 'Type the portal’s subdomain exactly',
} as const;
