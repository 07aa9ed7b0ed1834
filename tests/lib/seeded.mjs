// Random choices that are the same on every run.

/** Gives a whole number from 0 up to `below`. It is also run inside pages, so it uses nothing else. */
export function seeded(seed) {
  let state = seed;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

/** Every third of `items` in a run that leaves out the slow tests, and otherwise all. */
export const sample = (items) => items.filter((_, index) => !process.env.SAMPLE || index % 3 === 0);

/** 1 to `count`, or a third of that where `sample` would; or those of SEEDS, as in SEEDS=17 or SEEDS=1-200. */
export function seeds(count) {
  const [first, last = first] = (process.env.SEEDS ?? `1-${process.env.SAMPLE ? Math.ceil(count / 3) : count}`)
    .split('-')
    .map(Number);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
