import type { ReactElement } from "react";
import type { CreatureData } from "../../index.ts";
import { drawToken, initialsOf, lookOfSide, onScreen, type Surface } from "../../render/index.ts";
import type { Creature } from "../../scene/index.ts";
import { typefaces } from "../stage/layers.ts";
import { tokenArt } from "../stage/pictures.ts";
import { Sample } from "../stage/sample.tsx";
import type { Option } from "../ui/fields.tsx";
import { useStore } from "../ui/store.ts";

interface TokenProps {
  /** A creature, or a whole side. */
  of: { readonly name: string; readonly side: string; readonly data?: Pick<CreatureData, "colour" | "picture"> };
  size?: number;
}

/** A small likeness of a token, to stand beside its name. */
export function Token({ of: { name, side, data }, size = 32 }: TokenProps): ReactElement {
  const look = lookOfSide(side);
  const { colour, picture = "" } = data ?? {};
  const art = useStore(tokenArt, (pictures) => pictures.get(picture));
  const paint = (surface: Surface): void =>
    onScreen(surface, (pen) => {
      pen.translate(size / 2 - 0.5, size / 2 - 1);
      drawToken(pen, size / 2 - 2.5, look, art ?? initialsOf(name), colour);
    });
  return (
    <Sample
      size={size}
      look={JSON.stringify([name, look, colour, art && picture, useStore(typefaces)])}
      paint={paint}
    />
  );
}

/** A creature's token beside its name in a list or a sentence, if it has a picture: its initials would add nothing. */
export function Portrait({ of }: { of: TokenProps["of"] | undefined }): ReactElement | undefined {
  return of?.data?.picture === undefined ? undefined : (
    <span className="portrait">
      <Token of={of} size={22} />
    </span>
  );
}

export const creatureOption = (creature: Creature): Option<string> => ({
  value: creature.id,
  label: creature.name,
  badge: <Portrait of={creature} />,
});
