// The unit tests and the cases, with the build for Windows.
import { runCaseOn } from './case-run.mjs';
import { shared } from './test.mjs';
import { unitNames, runUnit } from './unit.mjs';
import { built, startWine } from './wine.mjs';

/** One in this many runs in every run. */
const SAMPLE = 12;

let wine, bh;
const sharedWine = () => (wine ??= startWine(shared));

export async function runWindowsCase(t, one) {
  await runCaseOn(await (bh ??= sharedWine().then((started) => started.bh({ env: { BH_LAUNCH: 'true' } }))), t, one);
}

export function underWine(cases) {
  const units = unitNames()
    .filter((name) => !/_(posix|sanitized)_test$/.test(name))
    .map((name) => ({
      name: `wine unit ${name}`,
      run: async (t) => runUnit((await sharedWine()).launcher(built(`tests/unit/${name}.exe`)), [], t.scratch()),
    }));
  return [...units, ...cases.map(({ name, run }, index) => ({ name: `wine ${name}`, run, slow: index % SAMPLE > 0 }))];
}
