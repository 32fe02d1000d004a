export const problems = {
  by_invitation: 'Ce portail est privé. Demandez une invitation à son équipe.',
};
export const fields = {};
