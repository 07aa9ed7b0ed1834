// The kinds of random choice that the generators make.
import { range } from '../scratch.mjs';
import { seeded } from '../seeded.mjs';

export function choices(seed) {
  const below = seeded(seed);
  const pick = (list) => list[below(list.length)];
  return {
    below,
    pick,
    oneIn: (count) => below(count) === 0,
    /** From `least` to `most` results of `make(index)`. */
    some: (least, most, make) => range(least + below(most - least + 1)).map(make),
    /** The result of one of `makers`. A maker that does not apply is given as something falsy. */
    oneOf: (...makers) => pick(makers.filter(Boolean))(),
    shuffled: (list) =>
      list
        .map((item) => ({ item, rank: below(1e6) }))
        .sort((one, other) => one.rank - other.rank)
        .map(({ item }) => item),
  };
}
