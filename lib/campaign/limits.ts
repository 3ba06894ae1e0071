/** Every cap on what a campaign holds. Text is counted in UTF-16 units. */
export const LIMITS = {
  name: 80,
  line: 500,
  prose: 4000,
  notes: 20_000,
  characters: 100,
  seats: 100,
  favourites: 500,
  spells: 1000,
  encounters: 200,
  presets: 200,
  foes: 30,
  promptsEach: 20,
  mutations: 30,
  nights: 365,
} as const;
