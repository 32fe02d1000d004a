export const problems = {
  portal_suspended: 'Uru rubuga rurafunze by’agateganyo.',
  portal_sign_up_closed: 'Imbuga nshya zifungurwa gusa n’ushinzwe sisitemu.',
  tenant_not_suspended: 'Banza uhagarike uru rubuga mbere yo kurusiba.',
  tenant_being_deleted: 'Uru rubuga ruri gusibwa.',
  reports_quota_reached:
    'Uru rubuga rwageze ku mubare ntarengwa wa raporo ({{max}}). Umuyobozi warwo ashobora gusaba ushinzwe sisitemu kuwongera.',
  photos_quota_reached:
    'Ibi byarenza umubare ntarengwa w’amafoto y’urubuga ({{max}}). Ohereza amafoto make, cyangwa ubwire abakozi barwo.',
  staff_quota_reached:
    'Uru rubuga rwageze ku mubare ntarengwa w’abakozi ({{max}}). Hagarika konti imwe, cyangwa usabe ushinzwe sisitemu kuwongera.',
  mail_not_sent: 'Ntitwashoboye kohereza imeyili. Ongera ugerageze mu minota mike.',
};
export const fields = {
  slug_differs: 'Andika izina ry’urubuga uko riri',
};
