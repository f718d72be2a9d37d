import type { ReactElement } from "react";
import { readableOn } from "../../render/colour.ts";
import { initialsOf, liveryOf } from "../../render/creatures.ts";
import { usePlay } from "./play.ts";

interface TokenProps {
  /** A creature, or a whole side. */
  of: { readonly name: string; readonly side: string; readonly data?: { readonly colour?: string | undefined } };
}

/** A small likeness of a token, to stand beside its name. */
export function Token({ of: { name, side, data } }: TokenProps): ReactElement {
  const { colour, studs } = liveryOf(usePlay().sides, side);
  const background = data?.colour ?? colour;
  const style = { background, color: readableOn(background), outlineColor: colour };
  return <span className="token" aria-hidden data-studded={studs > 0} data-initials={initialsOf(name)} style={style} />;
}
