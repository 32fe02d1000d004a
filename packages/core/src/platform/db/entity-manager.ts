import { EntityManager, type PostgreSqlDriver } from '@mikro-orm/postgresql';

/**
 * MikroORM writes into the options that it is given, such as an empty `orderBy`. Ours are often
 * constants, which would then carry that into every later query of the process.
 */
export class OptionCopyingEntityManager extends EntityManager<PostgreSqlDriver> {
  override find: EntityManager['find'] = (entity, where, options) =>
    super.find(entity, where, { ...options });

  override findOne: EntityManager['findOne'] = (entity, where, options) =>
    super.findOne(entity, where, { ...options });
}
