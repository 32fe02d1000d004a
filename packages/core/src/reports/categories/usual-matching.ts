import { type CategoryDefinition, MATCHING_OF } from '@reunion/contracts';
import { BUILT_IN_CATEGORIES } from './built-in-categories.ts';

/** A property that names no part in matching gets that of its built-in namesake, or of its type. */
export function withUsualMatching(category: CategoryDefinition): CategoryDefinition {
  const builtIn = BUILT_IN_CATEGORIES.find(({ subject }) => subject === category.subject);
  const properties = category.properties.map((property) => {
    const { key, type } = property;
    const namesake = builtIn?.properties.find((one) => one.key === key && one.type === type);
    return {
      ...property,
      matching: property.matching ?? (namesake ? namesake.matching : MATCHING_OF[type][0]),
    };
  });
  return { ...category, properties };
}
