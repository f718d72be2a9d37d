// Choosing a skill to roll, with what the creature's place does to each.

import { Dices, X } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useMemo, useState } from "react";
import { Radio, RadioGroup } from "react-aria-components";
import { type CheckAnswer, check, signed, skillTitle } from "../../../index.ts";
import { type Offer, previewCheck } from "../../../play/index.ts";
import { entryOf } from "../../../rules/index.ts";
import { type Creature, skillNamed } from "../../../scene/index.ts";
import { uncover } from "../../stage/uncover.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { inWords, NumberField, Select, Switch, TextField } from "../../ui/fields.tsx";
import { useLatest } from "../../ui/latest.ts";
import { usePlay } from "../play.ts";
import { Reasons } from "../sight/reasons.tsx";
import { Token } from "../token.tsx";
import { aim } from "./aim.ts";
import { perform } from "./perform.ts";

function Skill({ skill, title, answer }: { skill: string; title: string; answer: CheckAnswer }): ReactElement {
  const total = answer.possible ? answer.bonus + answer.modifier : 0;
  const place = answer.possible ? Math.sign(answer.modifier) : -1;
  return (
    <Radio value={skill} className="chip" data-place={place} data-possible={answer.possible}>
      {title}
      {(total !== 0 || (answer.possible && place !== 0)) && <strong>{signed(total)}</strong>}
    </Radio>
  );
}

export function CheckCard({ offer, who }: { offer: Offer; who: Creature }): ReactElement {
  const play = usePlay();
  const { plansOn, master } = play;
  const known = useMemo(() => plansOn(who), [plansOn, who]);
  const [skill, setSkill] = useState("");
  const [dc, setDc] = useState<number>();
  const [secret, setSecret] = useState(false);
  const [source, setSource] = useState("");
  const { skills } = known.board.rules;
  const saveOf = (name: string): string | undefined => entryOf(skills, name)?.save;
  const listed = [...new Set([...Object.keys(skills), ...who.skills.keys()])]
    .sort()
    .sort((a, b) => Number(!saveOf(a)) - Number(!saveOf(b)));
  const others = known.creatures.filter(({ id }) => id !== who.id).map(({ id, name }) => ({ value: id, label: name }));
  const to = saveOf(skill) && others.some(({ value }) => value === source) ? source : undefined;
  const preview = () => (to ? check(known, { who: who.id, skill, dc, to }) : previewCheck(known, who, skill, dc));
  const answer = skill === "" ? undefined : preview();
  const latest = useLatest({ skill, dc, to, answer });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const { skill, dc, to, answer } = latest.current;
    if (!answer?.possible) return;
    aim.set(undefined);
    perform(play, {
      ...play.view.aims[offer.name].action,
      do: "check",
      who: who.id,
      skill,
      dc,
      to,
      secret: secret || undefined,
    });
  };
  const { at } = who;
  useEffect(() => uncover(at), [at]);
  const mode = answer?.possible && answer.roll && answer.roll !== "normal" ? `, with ${answer.roll}` : "";
  const bonus = answer?.possible && `d${known.board.rules.combat.die} ${signed(answer.bonus + answer.modifier)}${mode}`;
  return (
    <section className="aim-card check-card floating" aria-label={offer.label}>
      <div className="row">
        <Token of={who} />
        <p aria-live="polite">
          <strong>{answer ? (saveOf(skill) ?? `${skillTitle(skill)} check`) : offer.label}</strong>
          <span className="hint">{answer ? bonus || "Not possible here" : play.view.aims[offer.name].prompt}</span>
        </p>
        <IconButton icon={X} label="Cancel" onPress={() => aim.set(undefined)} />
      </div>
      <RadioGroup className="chips" aria-label="Skill" orientation="horizontal" value={skill} onChange={setSkill}>
        {listed.map((each) => (
          <Skill
            key={each}
            skill={each}
            title={saveOf(each) ?? inWords(each)}
            answer={previewCheck(known, who, each)}
          />
        ))}
      </RadioGroup>
      {saveOf(skill) && (
        <Select
          label="Against"
          options={[{ value: "", label: "Nobody in particular" }, ...others]}
          value={to ?? ""}
          onChange={setSource}
        />
      )}
      {answer && <Reasons reasons={answer.reasons} />}
      <form className="row" onSubmit={submit}>
        <TextField
          label="Another skill"
          value={listed.includes(skill) ? "" : skill}
          onChange={(typed) => setSkill(skillNamed(known.board.rules, typed))}
        />
        <NumberField label="DC" placeholder="none" value={dc} onChange={setDc} />
        {master && <Switch label="In secret" value={secret} onChange={setSecret} />}
        <Button icon={Dices} label="Roll" tone="primary" type="submit" isDisabled={answer?.possible === false} />
      </form>
    </section>
  );
}
