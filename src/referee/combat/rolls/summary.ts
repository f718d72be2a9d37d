// An attack's ruling in a line, as a referee would say it.
import type { Cover } from "../../../rules/terms.ts";
import type { Board } from "../../../scene/board.ts";
import { percent, signed, skillTitle } from "../../reasons.ts";
import type { Applied } from "./attack-modifiers.ts";
import { bonusesOfCover } from "./check.ts";
import { worded } from "./sentences.ts";

type Labelled = Pick<Applied, "label" | "text" | "value">;

/** What counts in an attack. */
interface Weighed {
  readonly cover: Cover;
  readonly coverBy: string | undefined;
  readonly onAc: readonly Labelled[];
  readonly onAttack: readonly Labelled[];
  /** The sources of advantage and of disadvantage. */
  readonly rolled: readonly Applied[];
  readonly flatCheck: Applied | undefined;
  readonly others: readonly Labelled[];
  readonly odds: { readonly hitChance: number; readonly critChance: number } | undefined;
}

function listed(board: Board, names: readonly string[]): string {
  const others = names.slice(0, -1).join(", ");
  return others ? worded(board, "summaryList", { others, last: names.at(-1) }) : names[0];
}

function coverClause(board: Board, { cover, coverBy }: Weighed): string[] {
  if (cover === "none") return [];
  const { rules } = board;
  const helped = [
    { name: worded(board, "summaryAc"), value: rules.cover.grades[cover].ac },
    ...Object.entries(bonusesOfCover(rules, cover)).map(([skill, value]) => {
      const save = rules.skills[skill]?.save;
      return { name: save ? worded(board, "summarySaves", { save }) : skillTitle(skill), value };
    }),
  ];
  const bonuses = [...new Set(helped.map(({ value }) => value))].map((value) => {
    const names = helped.filter((each) => each.value === value).map(({ name }) => name);
    return worded(board, "summaryBonus", { modifier: signed(value), what: listed(board, names) });
  });
  const by = coverBy === undefined ? "" : ` (${coverBy})`;
  return [worded(board, "summaryCover", { cover: skillTitle(cover), by, bonuses: bonuses.join(", ") })];
}

function rollClause(board: Board, rolled: readonly Applied[]): string[] {
  const [advantage, disadvantage] = ["advantage", "disadvantage"].map((roll) => {
    const own = rolled.filter(({ source }) => source.roll === roll);
    return [...new Set(own.map(({ label, text }) => label ?? text.replace(/\.$/, "")))].join(", ");
  });
  if (advantage && disadvantage) return [worded(board, "summaryCancel", { advantage, disadvantage })];
  const roll = advantage ? "Advantage" : "Disadvantage";
  return rolled.length > 0 ? [worded(board, "summaryRoll", { roll, labels: advantage || disadvantage })] : [];
}

/** A modifier without a `label` is read out whole. */
const clause = ({ label, text }: Labelled, briefly: (label: string) => string): string =>
  label === undefined ? text : briefly(skillTitle(label));

/** In whole percent, unless that would make it certain or impossible. */
const roughly = (chance: number): string => percent((Math.round(chance * 100) % 100) / 100 || chance);

export function summaryOf(board: Board, weighed: Weighed): string {
  const { onAc, onAttack, rolled, flatCheck, others, odds } = weighed;
  const { die, rolls } = board.rules.combat;
  const adding = (sentence: "summaryDefence" | "summaryAttack", modifiers: readonly Labelled[]): string[] =>
    modifiers
      .filter(({ value }) => value !== 0)
      .map((each) => clause(each, (label) => worded(board, sentence, { label, modifier: signed(each.value) })));
  const dc = Math.round((flatCheck?.source.missChance ?? 0) * die) + 1;
  const clauses = [
    ...coverClause(board, weighed),
    ...adding("summaryDefence", onAc),
    ...adding("summaryAttack", onAttack),
    ...rollClause(board, rolled),
    ...(flatCheck ? [clause(flatCheck, (label) => worded(board, "summaryFlatCheck", { label, dc }))] : []),
    ...others.map((each) => clause(each, (label) => `${label}.`)),
  ];
  if (clauses.length === 0) clauses.push(worded(board, "summaryPlain"));
  if (odds) {
    const sentence = rolls?.margin !== undefined && odds.critChance > 0 ? "summaryCriticalOdds" : "summaryOdds";
    clauses.push(worded(board, sentence, { chance: roughly(odds.hitChance), critical: roughly(odds.critChance) }));
  }
  return [...new Set(clauses)].join(" ");
}
