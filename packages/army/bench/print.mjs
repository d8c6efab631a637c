/** Prints a table's head, and returns a function that prints each row as soon as it is known. */
export function table(title, headings) {
  const row = ([label, ...cells]) =>
    console.log(label.padEnd(30) + cells.map((cell) => String(cell).padStart(12)).join(""));
  console.log(`\nArmy: ${title}`);
  row(headings);
  return row;
}
