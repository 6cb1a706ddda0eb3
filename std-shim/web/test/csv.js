/** The rows of a walk or a trace, as objects. A cell is a number if it can be, and is left out if it is empty. */
export function rowsOf(text) {
  const cellsOf = (line) => [...`${line},`.matchAll(/(?:"([^"]*)"|([^,]*)),/g)].map((cell) => cell[1] ?? cell[2]);
  const [names, ...lines] = text.trim().split(/\r?\n/).map(cellsOf);
  const fields = (cells) => cells.map((cell, n) => [names[n], cell]).filter(([, cell]) => cell !== "");
  return lines.map((cells) =>
    Object.fromEntries(fields(cells).map(([name, cell]) => [name, isNaN(cell) ? cell : +cell])),
  );
}
