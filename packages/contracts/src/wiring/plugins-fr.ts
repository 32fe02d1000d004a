export const problems = {};
export const fields = {
  too_many_webhooks: 'Un portail peut avoir {{max}} destinations. Supprimez-en une d’abord',
};
