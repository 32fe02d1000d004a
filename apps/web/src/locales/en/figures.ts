const figures = {
  title: 'Figures',
  from: 'From',
  to: 'To',
  month: 'Month',
  office: 'Office',
  category: 'Category',
  allCategories: 'All categories',
  total: 'Total',
  by: {
    month: 'By month',
    office: 'By office',
    category: 'By category',
  },
  measures: {
    opening: 'Opening stock',
    received: 'Received',
    transferredIn: 'Transferred in',
    reinstated: 'Put back',
    returned: 'Returned',
    disposed: 'Disposed of',
    transferredOut: 'Transferred out',
    removed: 'Removed',
    closing: 'Closing stock',
    returnRate: 'Return rate',
    daysToReturn: 'Days to return',
  },
  meaning: {
    returnRate:
      'Return rate: how much of what was received in these months has been returned by now.',
    daysToReturn:
      'Days to return: the average from found to returned, for what was returned in these months.',
  },
  sideways: 'Scroll sideways for more columns.',
  chartText: 'The table “By month” has the numbers of this chart.',
  empty: 'Nothing to count',
  emptyText: 'A found thing is counted once staff have it. Try other months or filters.',
  downloads: {
    registerXlsx: 'Register (XLSX)',
    registerCsv: 'Register (CSV)',
    figuresCsv: 'Figures (CSV)',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    figures: typeof figures;
  }
}

export default figures;
