export const problems = {};
export const fields = {
  too_many_webhooks: 'Urubuga rwemerewe ahantu {{max}} ho kohereza. Banza usibe hamwe',
};
