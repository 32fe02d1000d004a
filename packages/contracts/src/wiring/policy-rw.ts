export const problems = {};
export const fields = {
  place_unknown: 'Aho hantu ntihabaho. Hashobora kuba hamaze guhindurirwa izina cyangwa gukurwaho',
  place_slash: 'Izina ry’ahantu ntirishobora kubamo /',
  place_taken: 'Hari ahandi hantu hano hafite iri zina',
  place_supplied: 'Aha hantu haturuka mu nyongera, ntihashobora guhindurwa',
  places_full: 'Ahantu hamwe ntihashobora kubamo ahandi harenga {{max}}',
  level_repeated: 'Ha buri rwego izina ryarwo',
};
