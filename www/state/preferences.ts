// Small choices that this browser remembers. Storage throws where it is forbidden or full, and a choice
// then lasts for this visit.

type Preference = "language" | "published-address";

const thisVisit = new Map<Preference, string | undefined>();

export function preference(name: Preference): string | undefined {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(`perceptron-lab-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets the choice. */
export function setPreference(name: Preference, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`perceptron-lab-${name}`);
    else localStorage.setItem(`perceptron-lab-${name}`, value);
  } catch {
    thisVisit.set(name, value);
  }
}
