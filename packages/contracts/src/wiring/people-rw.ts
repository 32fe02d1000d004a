export const problems = {
  by_invitation: 'Uru rubuga ni urw’abatumiwe gusa. Saba abakozi barwo ubutumire.',
};
export const fields = {};
