export interface Place {
  /** Without `/`, and different from its siblings'. */
  name: string;
  children: readonly Place[];
}

/** What a plugin needs in order to tell whether its places fit a tenant. */
export interface PlaceScheme {
  /** ISO 3166-1 alpha-2. */
  country: string;
  /** The names of the levels, from the widest. */
  placeLevels: readonly string[];
}
