import type { ReactElement } from "react";
import { drawToken, initialsOf } from "../../render/creatures.ts";
import { liveryOfSide } from "../../render/livery.ts";
import { onScreen, type Surface } from "../../render/surface.ts";
import { typefaces } from "../stage/layers.ts";
import { Sample } from "../stage/sample.tsx";
import { useStore } from "../ui/store.ts";

interface TokenProps {
  /** A creature, or a whole side. */
  of: { readonly name: string; readonly side: string; readonly data?: { readonly colour?: string | undefined } };
  size?: number;
}

/** A small likeness of a token, to stand beside its name. */
export function Token({ of: { name, side, data }, size = 32 }: TokenProps): ReactElement {
  const livery = liveryOfSide(side);
  const colour = data?.colour;
  const paint = (surface: Surface): void =>
    onScreen(surface, (pen) => {
      pen.translate(size / 2 - 0.5, size / 2 - 1);
      drawToken(pen, size / 2 - 2.5, livery, initialsOf(name), colour);
    });
  return <Sample size={size} look={JSON.stringify([name, livery, colour, useStore(typefaces)])} paint={paint} />;
}
