import { flanking } from "../rules/packs/5e/flanking.ts";
import { fifthPresets } from "../rules/packs/5e/presets.ts";
import { fifth2014Parts } from "../rules/packs/5e-2014/parts.ts";
import { systemTurnFaults } from "../rules/system-faults.ts";
import { rulebookSchema } from "../rules/system-fields.ts";
import { registerSystem } from "../rules/systems.ts";
import { registerPresets } from "./presets.ts";
import "./procedures.ts";

registerSystem("5e-2014", {
  parts: fifth2014Parts,
  options: [flanking],
  schema: rulebookSchema,
  turnFaults: systemTurnFaults,
});
registerPresets("5e-2014", fifthPresets);
