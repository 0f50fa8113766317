export default {
  run: "The updates of the run",
  update: "#",
  updateInFull: "Update",
  row: "Row",
  score: "Score",
  mistakes: "Wrong",
  pocketed: "went into the pocket",
  undone: "undone",
  noUpdates: "This run makes no update.",

  points: "The points",
  label: "y",
  cell: (feature: string, row: number): string => `${feature} of row ${row}`,
  relabel: (row: number, label: string): string => `${label}: change the label of row ${row}`,
  erase: (row: number): string => `Erase row ${row}`,
  add: "Add a point",
  moreFeatures: (shown: number, all: number): string => `The first ${shown} of ${all} features.`,
};
