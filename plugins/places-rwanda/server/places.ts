import type { Place, PlaceScheme } from '@reunion/plugin-sdk/server';

const LEVELS = ['country', 'province', 'district', 'sector', 'cell', 'village'];

function level(names: string[], childrenOf: (name: string) => Place[]): Place[] {
  return names.map((name) => ({ name, children: childrenOf(name) }));
}

async function loadRwanda(): Promise<Place[]> {
  const { default: rwanda } = await import('rwanda');
  const provinces = level(rwanda.Provinces(), (province) =>
    level(rwanda.Districts(province), (district) =>
      level(rwanda.Sectors(province, district), (sector) =>
        level(rwanda.Cells(province, district, sector), (cell) =>
          level(rwanda.Villages(province, district, sector, cell), () => []),
        ),
      ),
    ),
  );
  return [{ name: 'Rwanda', children: provinces }];
}

let loaded: Promise<Place[]> | undefined;

/** An airport in Rwanda has other levels, and must not be offered provinces as its terminals. */
export async function placesFor({ country, placeLevels }: PlaceScheme): Promise<Place[]> {
  const usual =
    placeLevels.length === LEVELS.length &&
    placeLevels.every((name, depth) => name.toLowerCase() === LEVELS[depth]);
  if (country !== 'RW' || !usual) return [];

  loaded ??= loadRwanda();
  return loaded;
}
