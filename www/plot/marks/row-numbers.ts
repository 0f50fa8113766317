import type { Mark } from "../frame";

const rowNumbers: Mark = (_, { spots, labels, palette, state, pose }) => {
  // The row that is being looked at has a label of its own.
  for (const index of spots.sparseRows.filter((index) => index + 1 !== pose.hand?.row)) {
    const number = String(state.run.rowNumber(index + 1));
    labels.beside(spots.at(index), spots.radius + 2, number, { color: palette.muted, size: 11 });
  }
};

export default rowNumbers;
