// The package has no types. These calls throw, or give `undefined`, for a parent that it lacks.
declare module 'rwanda' {
  const rwanda: {
    Provinces(): string[];
    Districts(province: string): string[];
    Sectors(province: string, district: string): string[];
    Cells(province: string, district: string, sector: string): string[];
    Villages(province: string, district: string, sector: string, cell: string): string[];
  };
  export default rwanda;
}
