// Interleaved timing, and the table of ratios. A suite is a file in bench/suites whose default export takes
// `{ maps, wanted, race, summarise, tally }`. A map is `{ name, format, real, data }`; `wanted(name)` is the `--only` filter.

/** In milliseconds: one timed batch lasts at least `BATCH`, and a race goes on for about `RACE`. */
const BATCH = 5;
const RACE = 500;
const LEAST_ROUNDS = 3;

function timeBatch(run, repeats) {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) run();
  return (performance.now() - start) / repeats;
}

/** The best time for each function in milliseconds, taking turns so that a busy machine slows all alike. */
export function timeInTurn(runs) {
  const best = runs.map(() => Infinity);
  const deadline = performance.now() + RACE;
  for (let round = 0; round < LEAST_ROUNDS || performance.now() < deadline; round++) {
    runs.forEach((run, i) => {
      best[i] = Math.min(best[i], timeBatch(run, Math.max(1, Math.ceil(BATCH / best[i]))));
    });
  }
  return best;
}

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });

function duration(ms) {
  if (ms < 1e-3) return `${figure(ms * 1e6)} ns`;
  return ms < 1 ? `${figure(ms * 1e3)} µs` : `${figure(ms)} ms`;
}

function printRow(map, ...cells) {
  const remark = cells.pop();
  console.log(`  ${map.padEnd(48)}${cells.map((cell) => cell.padStart(11)).join("")}  ${remark}`.trimEnd());
}

export function openReport() {
  let heading;
  let missed = 0;
  let wrong = 0;

  const judge = (ratio, target) => {
    if (target !== undefined && ratio < target) missed++;
    return [`${figure(ratio)}×`, target === undefined ? "" : `${figure(target)}×`, ratio < target ? "MISSED" : ""];
  };

  return {
    /**
     * Times `ours` beside `theirs`, prints a row, and returns how many times quicker ours is.
     * Each answers `count` queries a call, or the peer `theirCount` if it is too slow for all.
     * `check(ourAnswers, theirAnswers)` returns how many of ours are wrong. `target` is the least ratio wanted.
     */
    race({ query, peer, map, target, count = 1, theirCount = count, ours, theirs, check, note = "" }) {
      if (heading !== `${query}, beside ${peer}`) {
        heading = `${query}, beside ${peer}`;
        console.log(`\n${heading}`);
        printRow("map", "ours", "theirs", "ratio", "target", "");
      }
      const errors = check(ours(), theirs());
      wrong += errors;
      const [ourTime, theirTime] = timeInTurn([ours, theirs]);
      const ratio = theirTime / theirCount / (ourTime / count);
      const [shown, wanted, verdict] = judge(ratio, target);
      const remarks = [errors > 0 ? `${errors} WRONG` : "", verdict, note].filter(Boolean).join("; ");
      printRow(map, duration(ourTime / count), duration(theirTime / theirCount), shown, wanted, remarks);
      return ratio;
    },

    /** Prints the geometric mean of some ratios, if there are any. */
    summarise(label, ratios, target) {
      if (ratios.length === 0) return;
      const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
      printRow(label, "", "", ...judge(mean, target));
    },

    /** For a suite that prints its own rows: whether it missed its target, and how many answers were wrong. */
    tally(result) {
      missed += Number(result.missed);
      wrong += result.wrong;
    },

    /** The exit status: a wrong answer fails the run, and a missed target does not, since timings vary. */
    close() {
      console.log(`\nTargets missed: ${missed}. Wrong answers: ${wrong}.`);
      return wrong > 0 ? 1 : 0;
    },
  };
}
