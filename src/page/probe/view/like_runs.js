// A run of like things with no text, such as the squares of a heat map, is told once.

/** @typedef {import('./facts.js').Fact} Fact */

/** So many are a run if nothing but numbers tells them apart; the second, whatever does. */
export const [FEWEST_ALIKE, FEWEST_OF_A_KIND] = [24, 100];

/** @param {Fact} tile */
const likenessOf = ({ role, name, clues, shape, checked, selected, pressed, looks }) =>
  `${role} ${name ?? clues} ${shape} ${checked} ${selected} ${pressed} ${looks}`.replace(/\d+/g, '');

/** @param {(Fact | string)[]} kids @param {Set<Fact>} tiles @returns {(Fact | string)[]} */
const without = (kids, tiles) =>
  kids
    .filter((kid) => typeof kid === 'string' || !tiles.has(kid))
    .map((kid) => (typeof kid !== 'string' && kid.kids ? { ...kid, kids: without(kid.kids, tiles) } : kid));

/**
 * If `tiles`, which are among `kids` or under them, are a run, notes it in `fact` and gives the other kids.
 * @param {Fact} fact
 * @param {(Fact | string)[]} kids
 * @param {Fact[]} tiles
 * @param {number} texts how many texts stand among them
 */
export function foldRun(fact, kids, tiles, texts) {
  const alike =
    tiles.length >= FEWEST_OF_A_KIND
      ? tiles.every(({ role }) => role === tiles[0].role)
      : new Set(tiles.map(likenessOf)).size === 1;
  if (!alike || texts > tiles.length / 10) return undefined;
  fact.run = { count: tiles.length, first: tiles[0] };
  return without(kids, new Set(tiles));
}
