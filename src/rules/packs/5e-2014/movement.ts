// Where SRD 5.1 differs from 5.2.1: movement.
import type { PackPart } from "../../pack.ts";

export const movement: PackPart = {
  movement: {
    modes: {
      passing: { ally: 2, tiny: null },
      squeeze: { stacks: true, text: "{who} squeezes through a gap one size too small: each foot costs a foot more." },
    },
  },
};
