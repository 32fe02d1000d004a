import type { ReactNode } from 'react';

interface ScrollingTableProps {
  label: string;
  headers: string[];
  rows: ReactNode[][];
}

/** A sheet is wider than any screen, so it scrolls by itself, also from the keyboard. */
export function ScrollingTable({ label, headers, rows }: ScrollingTableProps): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard needs it to scroll.
    <div tabIndex={0} className="max-h-96 overflow-auto card">
      <table aria-label={label} className="w-full text-left text-sm">
        <thead className="sticky top-0 bg-sand">
          <tr>
            {headers.map((header, column) => (
              <th key={column} className="px-3 py-2 font-semibold whitespace-nowrap">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line align-top">
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} className="px-3 py-1.5">
                  <div className="line-clamp-3 w-max max-w-96 wrap-anywhere">{cell}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
