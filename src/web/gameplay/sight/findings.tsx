// The head of a ruling's card: how one creature perceives the other, how far off, and behind what cover.
import { Ear, Eye, EyeOff } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { LookAnswer } from "../../../index.ts";
import { coverGrades, type Rulebook } from "../../../rules/index.ts";
import { inWords } from "../../ui/fields.tsx";
import { usePlay } from "../play.ts";
import { gradeInWords, spokenLength } from "../spoken.ts";
import { LastWord, type Word } from "./last-word.tsx";
import type { PairRuling } from "./ruling.ts";

const UNOBSERVED = {
  hidden: "Hidden: only its {cell} is known",
  undetected: "Undetected: its {cell} is not known",
  unnoticed: "Unnoticed",
};

function verdictOn(rules: Rulebook, cell: string, look: LookAnswer): string {
  const { detection, concealment, sense, perceives, blocked } = look;
  const by = sense === null || sense === rules.creature.sense ? "" : ` by ${sense}`;
  if (detection === "observed") return `Observed${by}${concealment === "none" ? "" : ", but partly concealed"}`;
  if (detection) return UNOBSERVED[detection].replace("{cell}", cell) + (detection === "hidden" && by ? `,${by}` : "");
  if (perceives) return (concealment === "none" ? "Perceived clearly" : "Partly concealed") + by;
  return blocked ? "Not perceived: the line is blocked" : "Not perceived";
}

function Verdict({ ruling: { from, to, look } }: { ruling: PairRuling }): ReactElement {
  const { rules, space } = usePlay().scene.board;
  const Icon = look.detection === "hidden" ? Ear : look.perceives ? Eye : EyeOff;
  return (
    <p className="verdict" data-concealment={look.concealment}>
      <Icon aria-hidden />
      <span className="unseen">{`${from.name} to ${to.name}: `}</span>
      {verdictOn(rules, space.cells.names[0], look)}
      {!look.blocked && !look.lineOfEffect && "; no line of effect"}
    </p>
  );
}

function Figure({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

const choiceOf = (word: Word) => ({ label: inWords(String(Object.values(word)[0])), word });
const CONCEALMENTS = (["none", "partial", "total"] as const).map((concealment) => choiceOf({ concealment }));
const HIDINGS = (["hidden", "undetected"] as const).map((detection) => choiceOf({ detection }));

export function Findings({ ruling }: { ruling: PairRuling }): ReactElement {
  const { scene, view } = usePlay();
  const { from, to, look } = ruling;
  const ruled = view.pairRulings.find((each) => each.from === from.id && each.to === to.id);
  const lift: Word | undefined = ruled?.hidden
    ? { detection: "observed" }
    : ruled?.concealment && { concealment: null };
  return (
    <div className="findings" aria-live="polite" aria-atomic>
      <Verdict ruling={ruling} />
      <dl className="figures">
        <Figure name="Distance">{spokenLength(scene.board, look.distance)}</Figure>
        <Figure name="Concealment">
          <LastWord
            {...{ ruling, lift }}
            name="concealment"
            value={inWords(look.concealment)}
            choices={look.detection && from.side !== to.side ? [...CONCEALMENTS, ...HIDINGS] : CONCEALMENTS}
          />
        </Figure>
        <Figure name="Cover">
          <LastWord
            ruling={ruling}
            name="cover"
            value={gradeInWords(look.cover)}
            choices={coverGrades(scene.board.rules).map((cover) => ({ label: gradeInWords(cover), word: { cover } }))}
            lift={ruled?.cover === undefined ? undefined : { cover: null }}
          />
        </Figure>
      </dl>
    </div>
  );
}
